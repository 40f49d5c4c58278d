import { formatMapping, type JsonObject } from "@salt/core";
import { execa } from "execa";
import { PASSWORD } from "../support/accounts.ts";
import {
  alert,
  button,
  choose,
  copyTerminal,
  dialog,
  drop,
  expectStatus,
  field,
  goTo,
  link,
  localFolder,
  openTab,
  pickFromMenu,
  rows,
  signInWith,
  startRun,
  states,
  terminal,
  write,
} from "../support/actions.ts";
import { startConsole } from "../support/console.ts";
import { expect, test } from "../support/fixtures.ts";
import { tarball, TOP } from "../support/team.ts";

test("from an empty data folder to a file that Salt wrote, and a history that outlives a restart", async ({
  visit,
  host,
  folder,
}) => {
  await using site = await startConsole();
  const page = await visit(undefined, site.link);
  const motd = `${folder}/motd`;

  await test.step("the printed link makes the first admin, once", async () => {
    await page.getByLabel("Your name").fill("Admin");
    await page.getByLabel("Email").fill("admin@example.com");
    await page.getByLabel(/^Password/).fill("too short");
    await button(page, "Create admin").click();
    await expect(page.getByText("Must be at least 12 characters")).toBeVisible();
    await page.getByLabel(/^Password/).fill(PASSWORD);
    await button(page, "Create admin").click();
    await expect(page.getByText("No hosts yet")).toBeVisible();

    const stranger = await visit(undefined, site.link);
    await expect(stranger.getByRole("heading", { name: "This console is set up" })).toBeVisible();
    await stranger.goto("/hosts");
    await expect(stranger.getByRole("heading", { name: "Sign in to Salt Console" })).toBeVisible();
    await stranger.close();
  });

  await test.step("a dropped folder and an archive become a configuration", async () => {
    await goTo(page, "Configurations");
    await link(page, "New configuration").click();
    const tree = await localFolder("salt", {
      "top.sls": TOP,
      "main.sls": `motd:\n  file.managed:\n    - name: ${motd}\n    - source: salt://files/motd.jinja\n    - template: jinja\n`,
      "files/motd.jinja": "{{ pillar['greeting'] }} from {{ grains['id'] }}\n",
      ".git/HEAD": "left out",
    });
    await drop(page.getByRole("group", { name: "Upload states" }), tree);
    await expect(page.getByText("Found the states in salt/.")).toBeVisible();
    await expect(page.getByRole("region", { name: "States" })).toContainText("3 files");
    const pillar = await tarball({ "top.sls": TOP, "main.sls": "greeting: Grüße\n" });
    await page
      .getByLabel("Upload pillar: files")
      .setInputFiles({ name: "pillar.tar.gz", mimeType: "application/gzip", buffer: pillar });
    await expect(page.getByRole("region", { name: "Pillar" })).toContainText("2 files");

    await expect(page.getByText("The id that top files match.")).toBeVisible();
    await field(page, "Minion id minion_id").fill("web1.example.com");
    await expect(page.getByRole("figure", { name: "Command" })).toHaveText(
      /^sudo salt-call --file-root=\/srv\/salt --pillar-root=\/srv\/pillar --local .* --id=web1.example.com state.highstate$/,
    );
    await page.getByText("YAML", { exact: true }).click();
    await field(page, "Arguments as YAML").press("ControlOrMeta+End");
    if (Object.keys(host.arguments).length > 0)
      await page.keyboard.insertText(formatMapping(host.arguments as JsonObject));
    await field(page, "Name").fill("motd");
    await button(page, "Create configuration").click();
    await expect(page.getByRole("heading", { name: "motd" })).toBeVisible();
  });

  await test.step("a host is added, tested, and its fingerprint approved", async () => {
    const { host: address, port, user, private_key, host_key } = host.connection;
    await goTo(page, "Hosts");
    await link(page, "New host").click();
    await field(page, "Address").fill(address);
    await field(page, "Port").fill(String(port));
    await field(page, "User").fill(user);
    await field(page, "Name").fill("web1");
    await button(page, "New credential").click();
    await field(dialog(page), "Name").fill("deploy key");
    await field(dialog(page), "Private key").fill(private_key);
    await button(page, "Save credential").click();
    await expect(page.getByRole("combobox", { name: "Credential" })).toHaveValue("deploy key");
    await choose(page, "Usual configuration", "motd");
    await button(page, "Add host").click();

    await button(page, "Test connection").click();
    const { stdout } = await execa("ssh-keygen", ["-lf", "-"], { input: host_key });
    await expect(page.getByRole("figure", { name: "Fingerprint" })).toHaveText(stdout.split(" ")[1]!);
    await button(page, "Approve key").click();
    await expect(page.getByRole("status").filter({ hasText: "Connected" })).toContainText("Salt 3008");
  });

  let firstLog = "";
  await test.step("Run on the host's row has Salt write the file", async () => {
    await goTo(page, "Hosts");
    await startRun(page, button(rows(page, "Hosts"), "Run"));
    await expectStatus(page, "Succeeded");
    expect(await host.readFile(motd)).toBe("Grüße from web1.example.com\n");
    await expect(states(page)).toHaveText([/changed.*motd file\.managed.*New file/]);
    await expect(page.getByRole("list", { name: "Phases" })).toHaveText(/Connect.*Upload.*Salt/);
    await expect(page.getByRole("definition").filter({ hasText: /^(web1\.example\.com|main)$/ })).toHaveCount(2);
    await expect(terminal(page).locator("[class*=xterm-fg-]", { hasText: "Succeeded: 1" })).toBeVisible();
    firstLog = await copyTerminal(page);
  });

  await test.step("a second run changes nothing", async () => {
    await startRun(page, button(page, "Run again"));
    await expectStatus(page, "Succeeded");
    await expect(page.getByText("1 unchanged")).toBeVisible();
  });

  await test.step("a failing state shows as failed", async () => {
    await pickFromMenu(page, "More actions", "Edit the files");
    await button(page, "main.sls").click();
    await write(field(page, "Text of main.sls"), "broken:\n  cmd.run:\n    - name: echo no such service >&2; exit 3\n");
    await button(page, "Save version 2").click();
    await expect(page.getByText("Saved version 2")).toBeVisible();
    await openTab(page, "Versions");
    await expect(rows(page, "Versions")).toHaveCount(2);
    await goTo(page, "Hosts");
    await startRun(page, button(rows(page, "Hosts"), "Run"));
    await expectStatus(page, "Failed");
    await expect(alert(page)).toContainText("broken");
    await expect(states(page)).toHaveText([/failed.*broken cmd\.run.*no such service/s]);
  });

  await test.step("after a restart the history is the same, and replays its logs", async () => {
    const history = [
      /Failed.*web1.*motd v2.*Admin.*\d(ms|s)$/,
      /Succeeded.*web1.*motd v1.*1 unchanged.*Admin/,
      /Succeeded.*web1.*motd v1.*1 changed.*Admin/,
    ];
    await goTo(page, "History");
    await expect(rows(page, "Runs")).toHaveText(history);
    await page.close();
    await site.stop();
    await site.start();
    expect(site.link).toBe(site.url);

    const later = await visit(undefined, `${site.url}/runs`);
    await signInWith(later, "admin@example.com");
    await expect(rows(later, "Runs")).toHaveText(history);
    await link(rows(later, "Runs").last(), "Succeeded").click();
    await expect(terminal(later)).toContainText("Succeeded: 1");
    expect(await copyTerminal(later)).toBe(firstLog);
    await later.close();
  });
});

test("the demo's one link leads to Run, and Run succeeds", async ({ visit }) => {
  await using site = await startConsole({ flags: ["--demo"] });
  const page = await visit(undefined, site.link);
  await startRun(page, button(rows(page, "Hosts"), "Run"));
  await expectStatus(page, "Succeeded");
  await expect(states(page).filter({ hasText: "site-config" })).toContainText("changed");
  await page.close();
});
