import { button, dialog, link, pickFromMenu, terminal } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";
import { TOP } from "../support/team.ts";

function siteOf(folder: string, check: string) {
  return {
    "top.sls": TOP,
    "main.sls": `
site-config:
  file.managed:
    - name: ${folder}/site.conf
    - source: salt://files/site.conf.jinja
    - template: jinja

check-config:
  cmd.run:
    - name: ${check}
    - require:
      - file: site-config

reload-site:
  test.succeed_with_changes:
    - require:
      - cmd: check-config
{% for page in ['about', 'status'] %}
page-{{ page }}:
  file.managed:
    - name: ${folder}/{{ page }}.html
    - contents: {{ page }}
{% endfor %}`.trimStart(),
    "files/site.conf.jinja": "server_name = example.com\nport = {{ pillar['port'] }}\nworkers = 4\n",
  };
}

test.describe.configure({ mode: "parallel" });

test("hosts, runs and configurations are accessible and fit a phone", async ({ team, visit, folder }) => {
  const configurationId = await team.addConfiguration("site", {
    states: siteOf(folder, "sleep 0.2"),
    pillar: "port: 8080",
  });
  const hostId = await team.addHost("web1", { configurationId, tags: ["production", "web"] });
  const newHostId = await team.addHost("web2", { hostKey: null });
  await team.api.hosts.test.mutate({ id: newHostId });
  const good = await team.run(hostId);
  await team.saveVersion(
    configurationId,
    { states: siteOf(folder, "echo port 80 is taken >&2; exit 1"), pillar: "port: 80" },
    "Move to port 80",
  );
  const failed = await team.run(hostId);
  const configuration = `/configurations/${configurationId}`;
  const page = await visit(team.admin, `/runs/${failed.id}`);
  await expect(terminal(page)).toContainText("Total states run");
  await inspect(page, "run");
  await link(page, "Source: main").click();
  await expect(dialog(page)).toContainText("check-config");
  await inspect(page, "run-source");

  const screens = {
    "run-timeline": `/runs/${good.id}?order=timeline`,
    compare: `/runs/compare?from=${good.id}&to=${failed.id}`,
    history: `/runs?compare=${good.id}`,
    host: `/hosts/${hostId}`,
    "host-values": `/hosts/${hostId}?tab=values`,
    "host-key": `/hosts/${newHostId}?tab=settings`,
    configurations: "/configurations",
    "configuration-form": configuration,
    "configuration-yaml": `${configuration}?view=yaml`,
    "configuration-files": `${configuration}?tab=files&file=main.sls`,
    "configuration-values": `${configuration}?tab=values`,
    "configuration-versions": `${configuration}?tab=versions`,
    "configuration-version": `${configuration}?tab=versions&version=${failed.version?.id}`,
    hosts: "/hosts",
  };
  for (const [name, address] of Object.entries(screens)) {
    await page.goto(address);
    await inspect(page, name);
  }
  await pickFromMenu(page, "Actions for web1", "Run with options");
  await expect(dialog(page).getByRole("textbox", { name: "Pillar override" })).toBeVisible();
  await inspect(page, "run-options");
});

test("the team's pages, and those outside the console, are accessible and fit a phone", async ({
  team,
  newTeam,
  visit,
  site,
}) => {
  const page = await visit(team.admin, "/hosts");
  await inspect(page, "hosts-empty");
  const other = await newTeam();
  const { configurationId } = await team.addSite({ states: "nothing:\n  test.nop\n" });
  const [mine, theirs] = [await team.api.teams.get.query(), await other.api.teams.get.query()];
  await team.api.shares.create.mutate({ configurationId, teamId: theirs.id, mode: "use" });
  const offered = await other.addConfiguration("baseline", { states: "ssh:\n  test.nop\n" });
  const share = await other.api.shares.create.mutate({ configurationId: offered, teamId: mine.id, mode: "copy" });
  await team.api.tokens.create.mutate({ name: "deploy pipeline", role: "operator" });
  const invitation = await team.api.invitations.create.mutate({ email: "invited@example.com", role: "operator" });

  const screens = {
    "new-host": "/hosts/new",
    "new-configuration": "/configurations/new",
    sharing: `/configurations/${configurationId}?tab=sharing`,
    offer: `/configurations/shared/${share.id}`,
    members: "/members",
    tokens: "/tokens",
    audit: "/audit",
    settings: "/settings",
    account: "/account",
    credentials: "/credentials",
  };
  for (const [name, address] of Object.entries(screens)) {
    await page.goto(address);
    await inspect(page, name);
  }
  await button(page, "New credential").click();
  await inspect(page, "new-credential");
  await inspect(await visit(undefined, `${site.url}/sign-in`), "sign-in");
  await inspect(await visit(undefined, invitation.url), "invitation");
});
