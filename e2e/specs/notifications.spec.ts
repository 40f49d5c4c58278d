import { startMailbox, startWebhookReceiver } from "@salt/lab/receivers";
import { Webhook } from "standardwebhooks";
import { checkbox, combobox } from "../fleet/scenes.ts";
import { button, choose, dialog, field, link, pickFromMenu, rows } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";

test("an admin adds a webhook, Slack and email, tests each, and they hear of what they asked for", async ({
  team,
  visit,
}) => {
  await using receiver = await startWebhookReceiver((path) => (path === "/broken" ? 503 : 200));
  await using mailbox = await startMailbox();
  const page = await visit(team.admin, "/notifications");
  const row = (name: string) => rows(page, "Channels").filter({ hasText: name });
  const begin = async (name: string, kind: string) => {
    await button(page, "New channel").click();
    await field(page, "Name").fill(name);
    await dialog(page).getByText(kind, { exact: true }).click();
  };

  await begin("Pager", "Webhook");
  await field(page, "Address").fill("pager");
  await button(page, "Add channel").click();
  await expect(field(page, "Address")).toHaveAccessibleDescription(/Must be an http or https address/);
  await field(page, "Address").fill(`${receiver.url}/private-path`);
  await button(page, "Add channel").click();
  const signatures = new Webhook(await page.getByRole("figure", { name: "Signing secret" }).innerText());
  await button(page, "Done").click();
  await button(row("Pager"), "Test").click();
  await expect(row("Pager")).toContainText("Delivered");
  await expect(row("Pager")).not.toContainText("private-path");
  expect(receiver.posts.map(({ body, headers }) => signatures.verify(body, headers))).toMatchObject([{ type: "test" }]);

  await begin("Chat", "Slack");
  await field(page, "Address").fill(`${receiver.url}/broken`);
  await checkbox(page, "Waiting approvals").uncheck();
  await button(page, "Add channel").click();
  await button(row("Chat"), "Test").click();
  await expect(row("Chat")).toContainText(/Failed.*503/);

  await begin("On call", "Email");
  await field(page, "SMTP server").fill("127.0.0.1");
  await field(page, "Port").fill(String(mailbox.port));
  await choose(page, "Encryption", "None");
  await field(page, "User").fill("console");
  await field(page, "Password").fill("mail secret");
  await field(page, "From").fill("salt@example.com");
  await combobox(page, "To").fill("oncall@example.com");
  await combobox(page, "To").press("Enter");
  await inspect(page, "channel-email");
  await button(page, "Add channel").click();

  await test.step("a change keeps the password and the address that are never shown again", async () => {
    for (const name of ["On call", "Pager"]) {
      await pickFromMenu(page, `Actions for ${name}`, "Change");
      await checkbox(page, "Drift").uncheck();
      await button(page, "Save channel").click();
      await expect(row(name)).toContainText("FailuresWaiting approvals");
    }
    await button(row("On call"), "Test").click();
    await expect(row("On call")).toContainText("Delivered");
    expect(mailbox.logins).toMatchObject([{ user: "console", password: "mail secret" }]);
  });
  await inspect(page, "channels");

  const configurationId = await team.addConfiguration("site", { states: "nothing:\n  test.nop\n" });
  await team.start(await team.addHost("db1", { configurationId, protected: true }));
  await expect.poll(() => mailbox.mails.at(-1), { timeout: 30_000 }).toContain("asks for approval to apply site v1");
  await expect
    .poll(() => receiver.posts.map(({ path }) => path), { timeout: 30_000 })
    .toEqual(["/private-path", "/broken", "/private-path"]);
  await pickFromMenu(page, "Actions for Chat", "Remove");
  await button(dialog(page), "Remove").click();
  await expect(rows(page, "Channels")).toHaveCount(2);

  const operator = await visit(await team.addMember("operator"), "/notifications");
  await expect(operator.getByText("ask an admin")).toBeVisible();
  await expect(link(operator, "Notifications").or(button(operator, "New channel"))).toHaveCount(0);
});
