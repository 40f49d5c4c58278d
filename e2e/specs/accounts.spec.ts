import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { TOTP } from "otpauth";
import { PASSWORD } from "../support/accounts.ts";
import { alert, button, dialog, field, goTo, link, pickFromMenu, rows, signInWith } from "../support/actions.ts";
import { allowErrors, expect, test } from "../support/fixtures.ts";
import { Team } from "../support/team.ts";

const signOut = (page: Page) => pickFromMenu(page, /^Account: /, "Sign out");

async function signInAtProvider(page: Page, email: string): Promise<void> {
  await page.locator("input[name=login]").fill(email);
  await page.locator("input[name=password]").fill("any");
  await button(page, "Sign-in").click();
  await button(page, "Continue").click();
}

test("an invitation link makes one account, and another adds it to a second team", async ({ team, newTeam, visit }) => {
  const email = Team.emailOf(team.name, "newcomer");
  const admin = await visit(team.admin, "/members");
  await button(admin, "Invite").click();
  await admin.getByLabel("Email").fill(email);
  await admin.getByRole("radio", { name: "Operator" }).check();
  await button(admin, "Create link").click();
  const url = await admin.getByRole("figure", { name: "Invitation link" }).innerText();
  await button(admin, "Done").click();
  await expect(rows(admin, "Invitations")).toContainText(email);

  const page = await visit(undefined, url);
  await page.getByLabel("Your name").fill("Newcomer");
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await button(page, "Create account").click();
  await expect(link(page, "New host")).toBeVisible();
  await expect(rows(admin, "Members").filter({ hasText: email })).toContainText("Operator");
  await signOut(page);
  await expect(button(page, "Sign in")).toBeVisible();
  await page.goto(url);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  const second = await newTeam();
  await page.goto((await second.api.invitations.create.mutate({ email, role: "viewer" })).url);
  await link(page, "Sign in to accept").click();
  await signInWith(page, email);
  await button(page, "Join the team").click();
  await expect(page.getByText("An operator can add one")).toBeVisible();
  await pickFromMenu(page, `Team: ${second.name}`, `${team.name} operator`);
  await expect(link(page, "New host")).toBeVisible();
});

test("two-factor sign-in asks for a code, and the reset command lets a locked-out admin back in", async ({
  team,
  visit,
  site,
  browserErrors,
}) => {
  const { email } = team.admin;
  const page = await visit(team.admin, "/account");
  await button(page, "Set up two-factor").click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Continue").click();
  const app = new TOTP({ secret: await page.getByRole("figure", { name: "Key" }).innerText() });
  const [backupCode = ""] = (await page.getByRole("figure", { name: "Backup codes" }).innerText()).split(/\s+/);
  await field(page, "Code from the app").fill(app.generate());
  await button(dialog(page), "Turn on").click();
  await expect(button(page, "Turn off two-factor")).toBeVisible();

  const enter = async (code: string) => {
    await field(page, "Code").fill(code);
    await button(page, "Verify").click();
  };
  for (const code of [() => app.generate({ timestamp: Date.now() + 30_000 }), () => backupCode]) {
    await signOut(page);
    await signInWith(page, email);
    await enter(app.generate({ timestamp: 0 }));
    await expect(alert(page)).toContainText(/invalid/i);
    await enter(code());
    await expect(page.getByRole("heading", { name: "Hosts" })).toBeVisible();
  }

  await signOut(page);
  for (let attempt = 0; attempt < 10; attempt++) {
    await Promise.all([page.waitForResponse("**/sign-in/email"), signInWith(page, email, "a wrong password")]);
    await expect(alert(page)).toHaveText("Invalid email or password");
  }
  await signInWith(page, email);
  await expect(alert(page)).toContainText("Too many attempts");
  await signInWith(page, email, await site.command("admin", "reset", "--email", email));
  await goTo(page, "Audit log");
  await expect(rows(page, "Audit log").filter({ hasText: "sign in failed" }).first()).toBeVisible();
  allowErrors(browserErrors, /status of (401|429)/);
});

test("a changed password signs other browsers out, which then return to where they were", async ({
  team,
  visit,
  site,
}) => {
  const elsewhere = await visit(undefined, `${site.url}/runs?status=failed`);
  await signInWith(elsewhere, team.admin.email);
  await expect(elsewhere.getByText("No run matches")).toBeVisible();
  const page = await visit(team.admin, "/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another long password");
  await button(page, "Change password").click();
  await expect(page.getByText("Changed your password")).toBeVisible();
  await signInWith(elsewhere, team.admin.email, "another long password");
  await expect(elsewhere).toHaveURL(`${site.url}/runs?status=failed`);
});

test("OpenID Connect signs in those who are invited or linked, and nobody else", async ({
  team,
  visit,
  site,
  browserErrors,
}) => {
  const stranger = await visit(undefined, `${site.url}/sign-in`);
  await button(stranger, "Continue with Example ID").click();
  await signInAtProvider(stranger, "stranger@example.com");
  await expect(alert(stranger)).toContainText("Example ID did not sign you in");

  const email = Team.emailOf(team.name, "federated");
  const invited = await visit(undefined, (await team.api.invitations.create.mutate({ email, role: "viewer" })).url);
  await button(invited, "Continue with Example ID").click();
  await signInAtProvider(invited, email);
  await button(invited, "Join the team").click();
  await expect(button(invited, `Team: ${team.name}`)).toBeVisible();

  const admin = await visit(team.admin, "/account");
  await button(admin, "Link Example ID").click();
  await signInAtProvider(admin, team.admin.email);
  await expect(admin.getByText("You can sign in with Example ID")).toBeVisible();
  await signOut(admin);
  await button(admin, "Continue with Example ID").click();
  await expect(link(admin, "Audit log")).toBeVisible();
  // The provider's own pages ask for a font, which its policy here blocks.
  allowErrors(browserErrors, /fonts\.googleapis\.com/);
});

test("another site can neither act for someone who is signed in nor frame the console", async ({
  team,
  visit,
  site,
  browserErrors,
}) => {
  const id = await team.addHost("web1");
  const markup = `<iframe src="${site.url}/hosts"></iframe>
    <form method="post" enctype="text/plain" action="${site.url}/api/trpc/hosts.remove">
      <button name='{"id":"${id}","padding":"' value='"}'>Send</button>
    </form>`;
  // Another port of the same address gets the console's cookies, so only the check of the origin stands in its way.
  await using other = createServer((_, response) => response.setHeader("content-type", "text/html").end(markup));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const page = await visit(team.admin, `http://127.0.0.1:${(other.address() as AddressInfo).port}`);
  await expect.poll(() => browserErrors.join()).toContain("frame-ancestors");
  const [refusal] = await Promise.all([page.waitForResponse("**/hosts.remove"), button(page, "Send").click()]);
  expect(refusal.status()).toBe(403);
  expect((await team.api.hosts.list.query()).items).toHaveLength(1);

  await page.waitForURL("**/hosts.remove");
  await page.goto("/hosts");
  await expect(rows(page, "Hosts")).toHaveCount(1);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`),
  );
  await expect.poll(() => browserErrors.join()).toContain("inline event handler");
  await expect(page).toHaveTitle("Hosts · Salt Console");
  other.closeAllConnections();
  allowErrors(browserErrors, /Content Security Policy|status of 403/);
});
