import { cells, checkbox, combobox, gatedCounter, managedFile, region } from "../fleet/scenes.ts";
import { button, choose, dialog, expectStatus, field, goTo, link, rows } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";

test.describe.configure({ mode: "parallel" });

test("a rollout by tag pauses, stops at its threshold, groups like failures and retries only those", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const counter = gatedCounter(folder, "{{ pillar.name }}");
  const health =
    "health:\n  cmd.run:\n    - name: {{ 'echo port 80 is taken >&2; exit 1' if pillar.broken else 'echo fine' }}\n";
  const configurationId = await team.addConfiguration("site", { states: counter + health });
  for (const name of ["db1", "web1", "web2", "web3", "web4"]) {
    const pillar = { name, broken: ["web2", "web3"].includes(name) };
    await team.addHost(name, { configurationId, tags: [name.slice(0, -1)], values: { pillar } });
  }
  const page = await visit(team.admin, "/hosts?tag=web");
  await link(page, "Roll out to this tag").click();
  await button(page, "Start rollout").click();
  await expect(page.getByText("Choose a configuration", { exact: true })).toBeVisible();
  await choose(page, "Configuration", "site");
  await field(page, "Batch size").fill("two");
  await expect(page.getByText("The batch size must be a number of hosts")).toBeVisible();
  await field(page, "Batch size").fill("50%");
  await field(page, "Failures allowed").fill("1");
  await expect(region(page, "Plan")).toContainText("1 canary, then 50% at a time, stopping when failures exceed 1");
  await expect(region(page, "Plan").getByRole("listitem")).toHaveText(["Canaryweb1", "Batch 1web2web3", "Batch 2web4"]);
  await inspect(page, "rollout-new");
  await button(page, "Start rollout").dblclick();

  await expect(cells(page).first()).toHaveText("Running web1");
  await button(page, "Pause").click();
  await expectStatus(page, "Paused");
  await host.exec(`touch ${folder}/open`);
  await expect(cells(page)).toHaveText(["Succeeded web1", /^Waiting.* web2/, /^Waiting.* web3/, /^Waiting.* web4/]);
  await button(page, "Resume").click();
  await expectStatus(page, "Stopped");
  await expect(cells(page)).toHaveText(["Succeeded web1", "Failed web2", "Failed web3", "Skipped web4"]);
  await expect(page.getByText("so 1 host was skipped")).toBeVisible();

  const outcomes = region(page, "Outcomes");
  await expect(outcomes).toContainText("stderr: port 80 is taken");
  await expect(outcomes.getByRole("button")).toHaveText([/Failed: health.*2 hosts/, /Changed: count, health.*1 host/]);
  await outcomes.getByRole("button").first().press("Enter");
  await expect(page).toHaveURL(/group=/);
  await page.reload();
  await expect(cells(page)).toHaveText(["Failed web2", "Failed web3"]);
  await expect(outcomes).toContainText("stderr: port 80 is taken");
  await inspect(page, "rollout");

  const watching = await visit(await team.addMember("viewer"), page.url());
  await expect(region(watching, "Outcomes")).toContainText("cmd.run");
  await expect(region(watching, "Outcomes")).not.toContainText(/health|port 80/);
  await expect(button(watching, "Retry the failed")).toHaveCount(0);
  await button(watching, "1 skipped").click();
  await button(region(watching, "Hosts"), "Show all 4 hosts").click();
  await cells(watching).last().click();
  await expect(watching.getByText("Too many hosts failed, so this run never started")).toBeVisible();
  await watching.close();

  await team.saveVersion(configurationId, { states: counter });
  await button(page, "Retry the failed").click();
  await checkbox(page, /^Use version 2/).check();
  await button(dialog(page), "Run on 2 hosts").click();
  await expectStatus(page, "Succeeded");
  await expect(cells(page)).toHaveText(["Succeeded web2", "Succeeded web3"]);
  expect((await host.exec(`sort ${folder}/counter`)).split("\n")).toEqual(["web1", "web2", "web2", "web3", "web3"]);
  await goTo(page, "Rollouts");
  await expect(rows(page, "Rollouts")).toHaveText([
    /Succeeded.*site v2 on 2 hosts/,
    /Stopped.*1 succeeded, 2 failed, 1 skipped/,
  ]);
  await inspect(page, "rollouts");
  await goTo(page, "Overview");
  await expect(region(page, "Results by day")).toContainText("3 succeeded2 failed");
});

test("ticked hosts get a dry run, then its version goes to those that would change, and Cancel stops Salt", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const states = `${managedFile(`${folder}/site.conf`, "port = 80")}${gatedCounter(folder)}`;
  const configurationId = await team.addConfiguration("site", { states });
  for (const name of ["web1", "web2", "web3"]) await team.addHost(name);
  const page = await visit(team.admin, "/hosts");
  await checkbox(page, "Tick every host on this page").check();
  await checkbox(page, "Tick web1").uncheck();
  await page.getByRole("searchbox").fill("web3");
  await expect(rows(page, "Hosts")).toHaveCount(1);
  await expect(region(page, "Selection")).toContainText("2 hosts");
  await button(page, "Set configuration").click();
  await choose(page, "Usual configuration", "site");
  await button(dialog(page), "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await team.api.hosts.list.query({ configurationId })).items).toMatchObject([
    { name: "web2" },
    { name: "web3" },
  ]);
  await link(region(page, "Selection"), "Roll out").click();
  await expect(combobox(page, "Configuration")).toHaveValue("site");
  await page.getByRole("radiogroup").getByText("Dry run").click();
  await expect(region(page, "Plan")).toContainText("All at once");
  await button(page, "Start dry run").click();
  await expectStatus(page, "Succeeded");
  await expect(region(page, "Outcomes")).toContainText("Would change: site-config, count2 hosts");
  expect(await host.exec(`ls ${folder}`)).toBe("");

  await team.saveVersion(configurationId, { states: managedFile(`${folder}/site.conf`, "never tried") });
  await button(page, "Apply version 1").click();
  await expect(dialog(page)).toContainText("Version 1 on 2 hosts");
  await button(dialog(page), "Start rollout").click();
  await expect.poll(() => host.exec(`ls ${folder}`), { timeout: 60_000 }).toContain("counter");
  await button(page, "Cancel").click();
  await button(dialog(page), "Cancel the rollout").click();
  await expect(cells(page)).toHaveText(["Cancelled web2", "Cancelled web3"]);
  await expect(button(page, "Run on the rest")).toBeVisible();
  expect(await host.readFile(`${folder}/site.conf`)).toBe("port = 80\n");
  await goTo(page, "Hosts");
  await expect(checkbox(page, "Tick web2")).not.toBeChecked();
});

test("a large rollout in a pool without workers says why it waits, and stays searchable", async ({ team, visit }) => {
  const { hostId, configurationId } = await team.addSite({ states: "nothing:\n  test.nop\n" });
  const { credentialId } = await team.api.hosts.get.query({ id: hostId });
  for (let number = 100; number < 300; number++) {
    await team.addHost(`edge${number}`, { configurationId, credentialId: credentialId!, pool: "dmz" });
  }
  const page = await visit(team.admin, `/hosts/${hostId}?tab=settings`);
  await combobox(page, "Worker pool").fill("dmz");
  await expect(page.getByText("No worker serves this pool now")).toBeVisible();
  await button(page, "Save host").click();
  await expect(page.getByText("Saved the host")).toBeVisible();
  const { id } = await team.api.rollouts.start.mutate({ configurationId, strategy: { canary: 5 } });

  await page.goto(`/rollouts/${id}`);
  await expect(cells(page)).toHaveCount(201);
  await expect(page.getByText("No worker serves the pool dmz, where 5 runs wait")).toBeVisible();
  await inspect(page, "rollout-large");
  await page.getByRole("searchbox", { name: "Find a host" }).fill("edge104");
  await expect(cells(page)).toHaveText(["Queued edge104"]);
  await link(page, "workers").click();
  await expect(rows(page, "Workers")).toHaveText([/default0 of \d+/]);
  await expect(rows(page, "Pools").last().getByRole("cell")).toHaveText(["dmz", "None", "201", "0", "5"]);
  await inspect(page, "workers");
  await team.api.rollouts.cancel.mutate({ id });
  await expect(rows(page, "Pools").last().getByRole("cell").last()).toHaveText("0");
});
