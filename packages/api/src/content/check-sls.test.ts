import { expect, test } from "vitest";
import { checkSls, topEntries } from "./check-sls.ts";

test.each([
  ["a tab", "one:\n\tpkg.installed\n", 2],
  ["a list that is not lined up", "one:\n  pkg.installed:\n - name: a\n", 3],
  ["a colon in a plain value", "one:\n  cmd.run:\n    - name: echo a: b\n", 3],
  ["an id used twice", "one:\n  test.nop\none:\n  test.nop\n", 3],
  ["a file for the gpg renderer", "#!yaml|gpg\na: 1\na: 2\n", 3],
])("finds %s", (_, text, line) => {
  expect(checkSls(text)).toMatchObject([{ line }]);
});

test.each([
  ["Jinja", "{% if a %}\none: 1\n{% else %}\none: {{ b }}: c\n{% endif %}"],
  ["another renderer", "#!py\ndef run():\n\treturn {'a': 1}: 2"],
  ["merge keys", "a: &a {x: 1}\nb: &b {y: 1}\nc:\n  <<: *a\n  <<: *b\n"],
  ["a flow list that is not indented", "a:\n  b: [\n  1,\n2\n]\n"],
  ["a quoted text that is not indented", 'a:\n  b: "one\ntwo"\n'],
  ["an empty file", ""],
])("has no alarm for %s", (_, text) => {
  expect(checkSls(text)).toEqual([]);
});

test("reads the entries of a top file, also between Jinja statements", () => {
  const top = `base:
  'os:Debian':
    - match: grain
    - common
{% if grains.id == 'a' %}
    - web.nginx
{% endif %}
    - roles.{{ grains.role }}
    - users.*
  'db*':
    - ignore_missing: true
    - optional
other:
  '*':
    - elsewhere
`;
  expect(topEntries(top)).toEqual([
    { sls: "common", line: 4 },
    { sls: "web.nginx", line: 6 },
  ]);
});
