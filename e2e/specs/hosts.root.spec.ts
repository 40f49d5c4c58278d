import { INSTALL_SALT, startIsolatedHost } from "@salt/lab";
import {
  alert,
  button,
  dialog,
  expectStatus,
  field,
  goTo,
  pickFromMenu,
  rows,
  startRun,
  terminal,
  write,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";

test("a host with no Salt, whose sudo asks for a password, is prepared for its first dry run", async ({
  team,
  visit,
}) => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  const configurationId = await team.addConfiguration("site", {
    states: "/etc/example:\n  file.managed:\n    - contents: new\n",
  });
  const id = await team.addHost("web1", { user: "guarded", configurationId }, host);

  const page = await visit(team.admin, `/configurations/${configurationId}`);
  await write(field(page, "Bootstrap script"), `#!/bin/sh\necho "installing $*"\n${INSTALL_SALT}\n`);
  await button(page, "Save version 2").click();
  await expect(page.getByText("Saved version 2")).toBeVisible();
  await page.goto(`/hosts/${id}`);
  await button(page, "Test connection").click();
  await expect(alert(page)).toContainText(/sudo.*password/is);

  await goTo(page, "Credentials");
  await pickFromMenu(page, "Actions for web1 key", "Change");
  await page.getByLabel("Sudo password").fill(host.password);
  await button(page, "Save credential").click();
  await expect(rows(page, "Credentials")).toContainText("Sudo password");
  await page.goto(`/hosts/${id}`);
  await button(page, "Test connection").click();
  await expect(page.getByRole("status").filter({ hasText: "Connected with sudo" })).toContainText("no Salt yet");

  await pickFromMenu(page, "Actions for web1", "Install or upgrade Salt");
  await field(page, "Salt version").fill("latest");
  await button(dialog(page), "Install").click();
  await expect(field(page, "Salt version")).toHaveAccessibleDescription(/Must be a Salt release/);
  await field(page, "Salt version").fill("3008");
  await startRun(page, button(dialog(page), "Install"));
  await expectStatus(page, "Succeeded");
  await expect(terminal(page)).toContainText(/installing .*stable 3008/);

  await goTo(page, "Hosts");
  await expect(rows(page, "Hosts")).toContainText("3008.");
  await startRun(page, button(rows(page, "Hosts"), "Dry run"));
  await expect(page.getByText("1 would change", { exact: true })).toBeVisible({ timeout: 90_000 });
});
