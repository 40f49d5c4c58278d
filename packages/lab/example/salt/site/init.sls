{% set root = grains['demo_folder'] ~ '/site' %}

site-folder:
  file.directory:
    - name: {{ root | json }}

site-config:
  file.managed:
    - name: {{ (root ~ '/site.conf') | json }}
    - source: salt://site/files/site.conf.jinja
    - template: jinja
    - mode: '0600'
    - require:
      - file: site-folder

{% for page in pillar['site']['pages'] %}
page-{{ page }}:
  file.managed:
    - name: {{ (root ~ '/' ~ page ~ '.html') | json }}
    - source: salt://site/files/page.html.jinja
    - template: jinja
    - context:
        page: {{ page }}
    - require:
      - file: site-folder
{% endfor %}

check-config:
  cmd.run:
    - name: cat site.conf
    - cwd: {{ root | json }}
    - onchanges:
      - file: site-config
