import { readFile } from "node:fs/promises";
import { startHost, startLink } from "@salt/lab";
import { execa } from "execa";
import {
  alert,
  button,
  choose,
  dialog,
  expectStatus,
  field,
  goTo,
  link,
  localFolder,
  openTab,
  pickFromMenu,
  rows,
  startRun,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";

const NOTHING = "nothing:\n  test.nop\n";

test("a host behind a bastion, with a certificate for an encrypted key, has both keys approved", async ({
  team,
  visit,
  host: bastion,
}) => {
  const keys = await localFolder("keys", { ".keep": "" });
  const keygen = (...words: string[]) => execa("ssh-keygen", ["-q", ...words], { cwd: keys });
  await keygen("-t", "ed25519", "-N", "", "-f", "ca");
  await keygen("-t", "ed25519", "-N", "open sesame", "-f", "id");
  await keygen("-s", "ca", "-I", "test", "-n", bastion.connection.user, "id.pub");
  const authority = (await readFile(`${keys}/ca.pub`, "utf8")).trim();
  await using target = await startHost({
    sshd: [
      `AuthorizedKeysCommand /bin/echo cert-authority ${authority}`,
      `AuthorizedKeysCommandUser ${bastion.connection.user}`,
    ],
  });
  await team.api.credentials.create.mutate({ name: "jump key", privateKey: bastion.connection.private_key });

  // A test follows the configuration in whether it tries sudo.
  await team.addConfiguration("site", { states: NOTHING });

  const page = await visit(team.admin, "/hosts/new");
  await field(page, "Address").fill("ops@127.0.0.1");
  await field(page, "Port").fill(String(target.connection.port));
  await field(page, "User").fill(target.connection.user);
  await button(page, "New credential").click();
  await field(dialog(page), "Name").fill("signed key");
  await page.getByLabel("Private key file").setInputFiles(`${keys}/id`);
  await page.getByLabel("Certificate file").setInputFiles(`${keys}/id-cert.pub`);
  await expect(field(page, "Certificate")).toHaveValue(/cert-v01/);
  await button(page, "Save credential").click();
  await expect(field(page, "Private key")).toHaveAccessibleDescription(/passphrase/);
  await page.getByLabel("Passphrase").fill("open sesame");
  await button(page, "Save credential").click();
  await page.getByLabel("Connect through a bastion").check();
  await field(page, "Bastion address").fill("127.0.0.1");
  await field(page, "Bastion port").fill(String(bastion.connection.port));
  await choose(page, "Bastion credential", "jump key");
  await choose(page, "Usual configuration", "site");
  await button(page, "Add host").click();
  await expect(field(page, "Address")).toHaveAccessibleDescription(/host name or an IP address alone/);
  await expect(field(page, "Address")).toBeFocused();
  await field(page, "Address").fill("127.0.0.1");
  await button(page, "Add host").click();

  await button(page, "Test connection").click();
  for (const hop of ["bastion", "host"]) {
    await button(page.getByRole("status").filter({ hasText: `Approve the ${hop}'s key` }), "Approve key").click();
  }
  await expect(page.getByText(/^Connected /)).toBeVisible();
  await goTo(page, "Credentials");
  await expect(rows(page, "Credentials")).toHaveText([/jump key/, /signed key.*Passphrase.*Certificate.*SHA256:/]);
  await pickFromMenu(page, "Actions for signed key", "Change");
  await expect(field(page, "Private key")).toBeEmpty();
  await page.getByLabel("Remove the certificate").check();
  await button(page, "Save credential").click();
  await expect(rows(page, "Credentials").last()).not.toContainText("Certificate");
  await goTo(page, "Hosts");
  await link(page, "127.0.0.1").click();
  await button(page, "Test connection").click();
  await expect(alert(page)).toContainText(/refused/i);
});

test("a changed key stops the run, and only an admin can approve it or move the host", async ({
  team,
  visit,
  host,
}) => {
  const keys = await localFolder("keys", { ".keep": "" });
  await execa("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", `${keys}/former`]);
  const configurationId = await team.addConfiguration("site", { states: NOTHING });
  const id = await team.addHost("web1", { configurationId, hostKey: await readFile(`${keys}/former.pub`, "utf8") });
  const operator = await visit(await team.addMember("operator"), "/hosts");
  await startRun(operator, button(rows(operator, "Hosts"), "Run"));
  await expectStatus(operator, "Failed");
  await link(operator, "Review the host's key").click();
  await expect(alert(operator)).toContainText(/key has changed.*Ask an admin/s);
  await expect(button(operator, "Approve key")).toHaveCount(0);
  await openTab(operator, "Settings");
  await expect(field(operator, "Address")).toBeDisabled();
  await expect(field(operator, "Host key")).toBeDisabled();
  await field(operator, "Minion id").fill("renamed");

  const admin = await visit(team.admin, `/hosts/${id}`);
  await expect(button(admin, "Approve key")).toBeDisabled();
  await admin.getByLabel("I have compared it on the machine itself").check();
  await button(admin, "Approve key").click();
  await expect(admin.getByText(/^Connected /)).toBeVisible();

  // The open form takes the new key, keeps what was typed, and saves only that.
  await expect(field(operator, "Host key")).toHaveValue(
    new RegExp(RegExp.escape(host.connection.host_key.split(" ")[1]!.trim())),
  );
  await button(operator, "Save host").click();
  await expect(operator.getByText("Saved the host")).toBeVisible();
  await startRun(operator, button(operator, "Run"));
  await expectStatus(operator, "Succeeded");
  await expect(operator.getByRole("definition").filter({ hasText: /^renamed$/ })).toBeVisible();
});

test("a test that can't connect says why", async ({ team, visit, host }) => {
  const relay = await startLink(host.connection.port);
  const id = await team.addHost("web1", { port: relay.port });
  await relay[Symbol.asyncDispose]();
  const page = await visit(team.admin, `/hosts/${id}`);
  await button(page, "Test connection").click();
  await expect(alert(page)).toContainText(/refused/i);
  await expect(alert(page)).toContainText(String(relay.port));
});

test("roots that are no part of the upload show as unversioned inputs", async ({ team, visit, host, folder }) => {
  await host.exec(`touch ${folder}/stray.sls`);
  const upload = host.arguments.remote_state_tree ?? "/srv/salt";
  const { hostId } = await team.addSite({
    states: NOTHING,
    arguments: { minion_config: `file_roots:\n  base: [${upload}, ${folder}]\n` },
  });
  const page = await visit(team.admin, `/runs/${(await team.run(hostId)).id}`);
  await expect(
    page.locator("div", { has: page.getByRole("term").filter({ hasText: "Unversioned inputs" }) }).last(),
  ).toContainText(folder);
});

test("many hosts are paged, filtered and reached by keyboard", async ({ team, visit }) => {
  const { id: credentialId } = await team.api.credentials.create.mutate({ name: "shared", password: "never used" });
  for (let number = 10; number < 65; number++)
    await team.addHost(`node-${number}`, { credentialId, tags: number % 20 ? [] : ["edge"] });
  const page = await visit(team.admin, "/hosts");
  const hosts = rows(page, "Hosts");
  await expect(hosts).toHaveCount(50);
  await button(page, "Next").click();
  await expect(hosts).toHaveCount(5);
  await button(page, "Previous").click();
  await expect(hosts.first()).toContainText("node-10");
  await button(page, "Next").click();
  await choose(page, "Tag", "edge");
  await expect(hosts).toHaveText([/node-20/, /node-40/, /node-60/]);
  await page.getByRole("searchbox").fill("de-4");
  await expect(hosts).toHaveText([/node-40/]);

  await page.reload();
  await expect(hosts).toHaveText([/node-40/]);
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to content")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+k");
  await page.getByPlaceholder("Go to a page").fill("node-63");
  await expect(dialog(page).getByText("node-63")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "node-63" })).toBeVisible();
});
