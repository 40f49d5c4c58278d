import { execa } from "execa";
import { managedFile, region } from "../fleet/scenes.ts";
import { alert, button, drop, expectStatus, field, link, localFolder, rows, choose } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";
import { TOP } from "../support/team.ts";

test.describe.configure({ mode: "parallel" });

test("a Terraform folder is previewed, asks what it can't know, imports once, and runs", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const { port, user, private_key: key, host_key: hostKey } = host.connection;
  const ofThisHost = Object.entries(host.arguments).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  const project = await localFolder("infrastructure", {
    "main.tf": `resource "aws_instance" "web" {
  connection {
    host = self.public_ip
    port = ${port}
    user = "${user}"
    private_key = file("keys/deploy")
    host_key = "${hostKey!.trim()}"
  }
  provisioner "salt-masterless" {
    local_state_tree = "\${path.module}/salt"
    cmd_args = "--ignored"
    ${ofThisHost.join("\n")}
  }
}`,
    "keys/deploy": key!,
    "salt/top.sls": TOP,
    "salt/main.sls": managedFile(`${folder}/site.conf`, "imported"),
  });
  const page = await visit(team.admin, "/hosts");
  const answerAndImport = async (fate: string) => {
    await field(page, "aws_instance.web.public_ip").fill(host.connection.host);
    await expect(rows(page, "Hosts")).toHaveText([new RegExp(`${user}@127.0.0.1:${port}.*${fate}$`)]);
    await button(page, "Import").click();
  };
  await link(page, "Import").click();
  await page.getByLabel("Upload to import: folder").setInputFiles(project);
  await expect(rows(page, "Hosts")).toHaveText([/Needs 1 answer/]);
  await page.reload();
  await expect(region(page, "Notices")).toContainText(/cmd_args.*main\.tf, line 9/);
  await inspect(page, "import");
  expect((await team.api.configurations.list.query()).items).toEqual([]);
  await button(page, "Import 1 of 2").click();
  await expect(rows(page, "Imported")).toHaveText([/Configurationcreated/]);
  await expect(page.getByText("Left out 1 item")).toBeVisible();
  await button(page, "Back to the preview").click();
  await expect(rows(page, "Configurations")).toHaveText([/Update$/]);
  await answerAndImport("New");
  await expect(rows(page, "Imported")).toHaveText([/Configurationunchanged/, /Hostcreated/]);

  await drop(page.getByRole("group", { name: "Upload to import" }), project);
  await answerAndImport("Update");
  await expect(rows(page, "Imported")).toHaveText([/Configurationunchanged/, /Hostunchanged/]);
  await link(page, "Go to the hosts").click();
  await button(rows(page, "Hosts"), "Run").click();
  await expectStatus(page, "Succeeded");
  expect(await host.readFile(`${folder}/site.conf`)).toBe("imported\n");
});

test("one file is imported by itself, and its hosts get a chosen credential", async ({ team, visit }) => {
  const credential = await team.api.credentials.create.mutate({ name: "fleet login", password: "a host's password" });
  const files = await localFolder("files", {
    "notes.txt": "nothing to see\n",
    "servers.csv": "name,host,user,tags\nweb1,web1.example.com,ops,web\ndb1,db1.example.com,ops,db\n",
  });
  const page = await visit(team.admin, "/import");
  await page.getByLabel("Upload to import: files").setInputFiles(`${files}/notes.txt`);
  await expect(alert(page)).toContainText("notes.txt is not Terraform");
  await page.getByLabel("Upload to import: files").setInputFiles(`${files}/servers.csv`);
  await expect(rows(page, "Hosts")).toHaveText([/web1.*ops@web1\.example\.com.*New/, /db1.*New/]);
  await choose(page, "Credential", "fleet login");
  await button(page, "Import").click();
  await expect(page.getByText("Imported 0 configurations and 2 hosts")).toBeVisible();
  const [db] = (await team.api.hosts.list.query({ tag: "db" })).items;
  expect(await team.api.hosts.get.query({ id: db!.id })).toMatchObject({ name: "db1", credentialId: credential.id });
});

test("the keys of imported hosts are fetched together, and only those that match are approved", async ({
  team,
  visit,
  host,
}) => {
  const { host: address, port, user } = host.connection;
  const row = (name: string, at: number) => `${name},${address},${at},${user},never sent\n`;
  const files = await localFolder("files", {
    "servers.csv": `name,host,port,user,password\n${row("down", 1)}${row("web1", port)}${row("web2", port)}`,
  });
  const page = await visit(team.admin, "/import");
  await page.getByLabel("Upload to import: files").setInputFiles(`${files}/servers.csv`);
  await button(page, "Import").click();
  await link(page, "Check their keys").click();
  await button(page, "Fetch 3 keys").click();
  await expect(rows(page, "Keys")).toHaveText([/Connection refused/, /SHA256:/, /SHA256:/]);
  const known = field(page, "Fingerprints that you know");
  await known.fill(`256 SHA256:${"A".repeat(43)} root@other (ED25519)`);
  await expect(button(page, "Approve keys")).toBeHidden();
  await known.fill((await execa("ssh-keygen", ["-lf", "-"], { input: host.connection.host_key })).stdout);
  await inspect(page, "host-keys");
  await button(page, "Approve keys").click();
  await expect(rows(page, "Keys")).toHaveText([/^down/]);
  expect((await team.api.hosts.list.query()).items.map(({ keyTrusted }) => keyTrusted)).toEqual([false, true, true]);
  expect(await team.api.credentials.list.query()).toContainEqual(
    expect.objectContaining({ name: expect.stringMatching(`^Password for ${user} `), hostCount: 3 }),
  );
});
