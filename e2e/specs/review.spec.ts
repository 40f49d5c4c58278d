import {
  alert,
  button,
  choose,
  dialog,
  expectStatus,
  field,
  goTo,
  link,
  pickFromMenu,
  rows,
  startRun,
  states,
  terminal,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { TOP } from "../support/team.ts";

function site(folder: string, port: number): string {
  return `
{% for number in range(60) %}
filler-{{ number }}:
  test.nop
{% endfor %}
config:
  file.managed:
    - name: ${folder}/site.conf
    - contents: "port = ${port}"
slow:
  cmd.run:
    - name: sleep 0.5
check:
  cmd.run:
    - name: grep -q 8080 ${folder}/site.conf || { echo that port is $((40 + 2))% taken >&2; exit 1; }
reload:
  test.nop:
    - require:
      - cmd: check
`;
}

test("a failed run shows its cause, its diffs, its source and what changed since the last good run", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const { hostId, configurationId } = await team.addSite({ states: site(folder, 8080) });
  const good = await team.run(hostId);
  await team.saveVersion(configurationId, { states: site(folder, 80), arguments: { log_level: "warning" } });
  const failed = await team.run(hostId);
  await team.saveVersion(configurationId, { states: "later:\n  test.nop\n" });
  const page = await visit(team.admin, `/runs/${failed.id}`);

  await expect(alert(page)).toContainText("check");
  await expect(states(page).first().getByText("that port is 42% taken")).toBeInViewport();
  await expect(states(page).nth(1)).toContainText(/skipped.*reload/);

  await page.getByText("Failed 2", { exact: true }).click();
  await expect(states(page)).toHaveCount(2);
  await page.getByText("Changed 2", { exact: true }).click();
  await expect(states(page)).toHaveText([/config/, /slow/]);
  await button(states(page), /config/).click();
  const colourOf = (line: string) =>
    states(page)
      .getByText(line, { exact: true })
      .evaluate((element) => getComputedStyle(element).color);
  expect([await colourOf("-port = 8080"), await colourOf("+port = 80")]).toEqual([
    "rgb(187, 33, 41)",
    "rgb(21, 112, 64)",
  ]);

  await link(page, "Source: main").click();
  await expect(dialog(page)).toContainText('contents: "port = 80"');
  await expect(dialog(page).locator(".cm-marked")).toHaveText("config:");
  await page.reload();
  await expect(dialog(page).locator(".cm-marked")).toHaveText("config:");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).not.toHaveURL(/sls=/);
  await expect(states(page)).toHaveCount(2);

  await page.getByText("All 64", { exact: true }).click();
  await expect(page).not.toHaveURL(/show=/);
  await expect(states(page).first()).toHaveAttribute("aria-setsize", "64");
  await page.getByLabel("Order").selectOption("Slowest first");
  await expect(states(page).first()).toContainText("slow");
  await page.getByLabel("Order").selectOption("Timeline");
  await expect(states(page).first()).toContainText("filler-0");
  await page.getByRole("searchbox", { name: "Filter" }).fill("cmd.run");
  await expect(states(page)).toHaveCount(2);
  const bars = await states(page)
    .locator("span[style*=left]")
    .evaluateAll((spans) => spans.map((span) => span.getBoundingClientRect().toJSON()));

  expect(bars[0].width).toBeGreaterThan(2);
  expect(bars[1].left).toBeGreaterThan(bars[0].left);

  await link(page, "Compare with the last good run").click();
  await expect(rows(page, "Runs")).toHaveText([/Succeeded.*site v1/, /Failed.*site v2/]);
  await expect(page.getByText("+log_level: warning")).toBeVisible();
  await expect(page.getByText('- - contents: "port = 8080"')).toBeVisible();
  await expect(button(page, /^check cmd\.run/)).toHaveText(/changed.*failed/);
  await expect(button(page, /^reload/)).toHaveText(/unchanged.*skipped/);
  const comparison = page.url();

  await page.goto(`/runs/${good.id}`);
  await startRun(page, button(page, "Run again"));
  await expectStatus(page, "Succeeded");
  await expect(link(page, "site v1")).toBeVisible();
  expect(await host.readFile(`${folder}/site.conf`)).toBe("port = 8080\n");

  await page.goto(comparison);
  await button(page, "Restore version 1").click();
  await button(dialog(page), "Restore").click();
  await expect(rows(page, "Versions").first()).toContainText(/Version 4.*Restored version 1/);
});

test("a render error links to its line", async ({ team, visit }) => {
  const { hostId } = await team.addSite({
    states: { "top.sls": TOP, "main/init.sls": "fine:\n  test.nop\n\n{{ missing_variable }}:\n  test.nop\n" },
  });
  const page = await visit(team.admin, `/runs/${(await team.run(hostId)).id}`);
  await expect(alert(page)).toContainText("missing_variable");
  await expect(page.getByText("No state ran")).toBeVisible();
  await link(page, "Open main/init.sls, line 4").click();
  await expect(dialog(page).locator(".cm-marked")).toHaveText("{{ missing_variable }}:");
});

test("a dry run shows what would change, and can then be applied", async ({ team, visit, host, folder }) => {
  await host.exec(`echo old >${folder}/motd`);
  await team.addSite({ states: `motd:\n  file.managed:\n    - name: ${folder}/motd\n    - contents: new\n` });
  const page = await visit(team.admin, "/hosts");
  await startRun(page, button(rows(page, "Hosts"), "Dry run"));
  await expectStatus(page, "Succeeded");
  await expect(states(page)).toHaveText([/would change.*-old\+new/s]);
  expect(await host.readFile(`${folder}/motd`)).toBe("old\n");
  await startRun(page, button(page, "Apply version 1"));
  await expectStatus(page, "Succeeded");
  expect(await host.readFile(`${folder}/motd`)).toBe("new\n");
});

test("history filters, searches and compares, and stays readable when things are removed", async ({ team, visit }) => {
  const operator = await team.addMember("operator");
  const { hostId } = await team.addSite({ states: "quiet-state:\n  test.nop\n" });
  const database = await team.addConfiguration("database", {
    states: "vacuum:\n  cmd.run:\n    - name: echo disk $((99 + 1))% full; exit 1\n",
  });
  const db1 = await team.addHost("db1", { configurationId: database });
  await team.run(hostId);
  await operator.api.runs.start.mutate({ hostIds: [db1] });
  const page = await visit(team.admin, "/runs");
  const runs = rows(page, "Runs");
  const [both, onlyDb, onlyWeb] = [[/Failed.*db1/, /Succeeded.*web1/], [/db1/], [/web1/]];
  await expect(runs).toHaveText(both);

  for (const [filter, option, expected] of [
    ["Host", "web1", onlyWeb],
    ["Configuration", "database", onlyDb],
    ["Person", "Operator", onlyDb],
    ["Result", "Succeeded", onlyWeb],
  ] as const) {
    await choose(page, filter, option);
    await expect(runs).toHaveText(expected);
    await expect(page).toHaveURL(/\?/);
    await page.reload();
    await expect(page.getByRole("combobox", { name: filter })).toHaveValue(option);
    await expect(runs).toHaveText(expected);
    await goTo(page, "History");
    await expect(runs).toHaveText(both);
  }
  await page.getByLabel("From", { exact: true }).fill("2020-01-01");
  await page.getByLabel("To", { exact: true }).fill("2020-01-02");
  await expect(page.getByText("No run matches")).toBeVisible();
  await button(page, "Clear the filters").click();

  const search = page.getByRole("searchbox", { name: "Search logs and state ids" });
  await search.fill("QUIET-STATE");
  await expect(runs).toHaveText(onlyWeb);
  await search.fill("100% full");
  await expect(runs).toHaveText(onlyDb);
  await link(runs, "db1").click();
  await expect(page.getByRole("searchbox", { name: "Search the log" })).toHaveValue("100% full");
  await expect(terminal(page)).toContainText("disk 100% full");

  await link(page, "db1").click();
  await pickFromMenu(page, "Actions for db1", "Remove host");
  await button(dialog(page), "Remove").click();
  await expect(rows(page, "Hosts")).toHaveText(onlyWeb);
  await page.goto(`/configurations/${database}`);
  await pickFromMenu(page, "More actions", "Remove configuration");
  await button(dialog(page), "Remove").click();
  await expect(rows(page, "Configurations")).toHaveText([/site/]);
  await goTo(page, "Members");
  await pickFromMenu(page, "Actions for Operator", "Remove");
  await button(dialog(page), "Remove").click();
  await expect(rows(page, "Members").filter({ hasText: "Operator" })).toHaveCount(0);

  await goTo(page, "History");
  await expect(runs.first()).toHaveText(/db1.*database v1.*Operator/);
  for (const box of await runs.getByRole("checkbox").all()) await box.check();
  await link(page, "Compare").click();
  await expect(page.getByText("+vacuum:")).toBeVisible();
  await link(runs, "Failed").click();
  await link(page, "Source: main").click();
  await expect(dialog(page)).toContainText("vacuum:");
});

test("retention keeps everything until an admin confirms a limit", async ({ team, visit }) => {
  const page = await visit(team.admin, "/settings");
  await expect(field(page, "Days to keep runs")).toHaveValue("");
  await field(page, "Days to keep runs").fill("30");
  await button(page, "Save retention").click();
  await expect(dialog(page)).toContainText("Delete runs after 30 days?");
  expect((await team.api.teams.get.query()).retentionDays).toBeNull();
  await button(page, "Delete older runs").click();
  await expect.poll(async () => (await team.api.teams.get.query()).retentionDays).toBe(30);
});
