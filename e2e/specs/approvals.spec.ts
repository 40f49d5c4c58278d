import { checkbox, managedFile, region } from "../fleet/scenes.ts";
import { button, dialog, expectStatus, field, goTo, link, openTab, rows } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";

test("a protected host changes only once a second person has seen the diff and approved", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const file = `${folder}/site.conf`;
  const { hostId, configurationId } = await team.addSite({ states: managedFile(file, "port = 80") });
  await team.run(hostId);
  await team.addHost("alias");
  const asker = await visit(await team.addMember("operator"), `/hosts/${hostId}?tab=settings`);
  await checkbox(asker, "Protected").check();
  await button(asker, "Save host").click();
  await expect(checkbox(asker, "Protected")).toBeDisabled();
  await openTab(asker, "Runs");
  await goTo(asker, "Hosts");
  await expect(rows(asker, "Hosts")).toHaveText([/alias.*Protected as web1/, /web1Protected/]);

  await test.step("an edit voids the request", async () => {
    await button(rows(asker, "Hosts").last(), "Run").click();
    await expectStatus(asker, "Awaiting approval");
    await link(asker, "See the request").click();
    await expect(button(asker, "Withdraw")).toBeVisible();
    await expect(button(asker, "Approve and start")).toHaveCount(0);
    await team.saveVersion(configurationId, {
      states: managedFile(file, "port = 443"),
      arguments: { log_level: "warning" },
    });
    await expectStatus(asker, "Void");
  });

  const approver = await visit(team.admin, "/overview");
  const waiting = region(approver, "Waiting for approval");
  await test.step("a rollout that is rejected says why", async () => {
    await asker.goto(`/rollouts/new?configurationId=${configurationId}`);
    await button(asker, "Ask for approval").click();
    await expectStatus(asker, "Awaiting approval");
    await link(waiting, "Apply site v2 on web1").click();
    await button(approver, "Reject").click();
    await field(dialog(approver), "Reason").fill("Not <b>before</b> Monday");
    await button(dialog(approver), "Reject").click();
    await expectStatus(asker, "Cancelled");
    await expect(asker.getByText("Not <b>before</b> Monday")).toBeVisible();
  });

  await button(asker, "Run on the rest").click();
  await button(dialog(asker), "Run on 1 host").click();
  await expectStatus(asker, "Awaiting approval");
  await goTo(approver, "Approvals");
  await expect(rows(approver, "Approvals")).toHaveText([/^Waiting/, /^Rejected.*Operator.*Admin/, /^Void/]);
  await inspect(approver, "approvals");
  await rows(approver, "Approvals").first().getByRole("link").click();
  for (const line of [/^-.*port = 80/, /^\+.*port = 443/, /^\+.*log_level: warning/]) {
    await expect(approver.getByText(line)).toBeVisible();
  }
  await inspect(approver, "approval");
  expect(await host.readFile(file)).toBe("port = 80\n");
  await button(approver, "Approve and start").click();
  await expectStatus(asker, "Succeeded");
  await expect(approver).toHaveURL(asker.url());
  expect(await host.readFile(file)).toBe("port = 443\n");
});
