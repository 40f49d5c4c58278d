import { combobox, managedFile, region } from "../fleet/scenes.ts";
import {
  button,
  choose,
  dialog,
  expectStatus,
  field,
  goTo,
  link,
  openTab,
  pickFromMenu,
  rows,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";

test("a schedule shows its next times, finds drift, and one click corrects it", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const file = `${folder}/site.conf`;
  await team.addSite({ states: managedFile(file, "port = 80") });
  await host.exec(`echo 'port = 8080' > ${file}`);
  const broken = await team.addConfiguration("database", { states: "{{ no_such_name.x }}" });
  await team.run(await team.addHost("db1", { configurationId: broken }));

  const page = await visit(team.admin, "/schedules");
  await link(page, "New schedule").click();
  await field(page, "Name").fill("New year");
  await field(page, "Cron expression").fill("61 * * * *");
  await expect(page.getByText("The cron expression must have five fields")).toBeVisible();
  await field(page, "Cron expression").fill("30 2 1 1 *");
  await combobox(page, "Time zone").fill("Tokyo");
  await page.getByRole("option", { name: "Asia/Tokyo" }).click();
  await choose(page, "Configuration", "site");
  const times = page.getByRole("list", { name: "Next times" }).getByRole("listitem");
  await expect(times).toHaveText(Array(5).fill(/Jan 1, \d{4}, 02:30 GMT\+9/));
  await expect(times.locator("time").first()).toHaveAttribute("datetime", /-12-31T17:30:00/);
  await expect(region(page, "Plan")).toContainText("Version 1 on 1 host");
  await inspect(page, "schedule-new");
  await button(page, "Add schedule").click();
  await expect(rows(page, "Schedules")).toHaveText([
    /At 02:30, on day 1 of the month, only in January, Asia\/Tokyo.*Check for drift: site/,
  ]);
  await page.getByRole("switch", { name: "New year is on" }).press("Space");
  await expect(rows(page, "Schedules")).toHaveText([/Off$/]);
  await inspect(page, "schedules");

  await link(page, "New year").click();
  await button(page, "Run now").click();
  await expect(rows(page, "Rollouts")).toHaveText([/^Succeeded.*Dry run/], { timeout: 60_000 });
  await inspect(page, "schedule");
  await goTo(page, "Overview");
  await expect(region(page, "Failing").getByRole("listitem")).toHaveText([/db1.*Failed/]);
  await expect(region(page, "Drifted").getByRole("listitem")).toHaveText([/web1 1 state of site would change/]);
  await inspect(page, "overview");
  await link(region(page, "Drifted"), "See all").click();
  await expect(rows(page, "Hosts")).toHaveText([/web1Drifted/]);
  await link(page, "Drifted").click();
  await expect(page.getByText("-port = 8080")).toBeVisible();
  await inspect(page, "drift");
  expect(await host.readFile(file)).toBe("port = 8080\n");
  await button(page, "Correct site on web1").click();
  await expectStatus(page, "Succeeded");
  expect(await host.readFile(file)).toBe("port = 80\n");
  await goTo(page, "Overview");
  await expect(region(page, "Drifted")).toContainText("No drift is known");

  await test.step("turned into one that applies, it takes the careful pace and stays off", async () => {
    await goTo(page, "Schedules");
    await link(page, "New year").click();
    await openTab(page, "Settings");
    await page.getByText("Apply", { exact: true }).click();
    await button(page, "Save schedule").click();
    await expect(page.getByRole("definition")).toContainText([
      "Switched off",
      "Apply",
      "1 canary, then 25% at a time, stopping at the first failure",
    ]);
  });
  await pickFromMenu(page, "Actions for New year", "Remove schedule");
  await button(dialog(page), "Remove").click();
  await expect(page.getByText("No schedules yet")).toBeVisible();
});
