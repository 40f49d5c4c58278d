import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startIsolatedHost } from "@salt/lab";
import { COMMAND } from "@salt/lab/console";
import { execa } from "execa";
import { expect, test } from "vitest";
import { command, folderWith, saltConsole, tree, writeFiles } from "./command.ts";

const OLD_FILE = `
variable "tree" {}
resource "aws_instance" "web" {
  count = 2
  connection {
    host     = "\${self.public_ip}"
    user     = "guarded"
    password = "\${var.unknown}"
    timeout  = "20"
  }
  provisioner "remote-exec" { inline = ["echo before >/tmp/order", "chmod 666 /tmp/order"] }
  provisioner "salt-masterless" {
    "local_state_tree" = "\${path.module}/\${var.tree}"
    cmd_args           = "--would-fail"
  }
  provisioner "remote-exec" { inline = ["echo after >>/tmp/order"] }
}`;

test("apply runs a Terraform file as it stands, and asks by name for what it can't know", async () => {
  await using host = await startIsolatedHost({ sshd: ["PasswordAuthentication yes"] });
  const folder = folderWith({ "infra/main.tf": OLD_FILE });
  writeFiles(join(folder, "infra/states"), tree(command("middle", "su guarded -c 'echo salt >>/tmp/order'")));
  const apply = (...words: string[]) =>
    saltConsole(["apply", "infra/main.tf", "--accept-new-host-key", ...words], folder, { PASSWORD: host.password });

  expect(await apply()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--target:\n  aws_instance.web[0]\n  aws_instance.web[1]"),
  });
  const asked = await apply("--target", "aws_instance.web[1]");
  expect(asked.stderr).toMatch(/local_state_tree needs var.tree.*--var tree=/);
  expect(asked.stderr).toMatch(/main.tf, line 6: connection.host needs self.public_ip.*--set 'connection.host=/);

  const given = [
    "--var",
    "tree=states",
    "--set",
    `connection.port=${host.connection.port}`,
    "--set-env",
    "connection.password=PASSWORD",
  ];
  const applied = await apply(...given, "--set", "connection.host=127.0.0.1");
  expect(applied).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("cmd_args is left out") });
  expect(await host.readFile("/tmp/order")).toBe("before\nsalt\nafter\n");
  expect(
    await apply(...given, "--target", "aws_instance.web[0]", "--set", "self.public_ip=127.0.0.1", "--dry-run"),
  ).toMatchObject({ exitCode: 0 });
  expect(await apply("--set-env", `connection.password=${host.password}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.not.stringContaining(host.password),
  });
});

test("today's Terraform calls apply as the migration guide shows", async () => {
  await using host = await startIsolatedHost();
  const guide = readFileSync(fileURLToPath(new URL("../../../docs/migrating.md", import.meta.url)), "utf8");
  const folder = folderWith({
    "main.tf": /```hcl\n(variable[^]*?)```/.exec(guide)![1]!,
    "salt.yaml": `local_state_tree: ./salt\nconnection: { user: ops, port: ${host.connection.port} }`,
    "bin/salt-console": `#!/bin/sh\necho "$@" >words\nexec ${process.execPath} ${COMMAND} "$@"\n`,
  });
  writeFiles(join(folder, "salt"), tree(command("made", "touch /tmp/by-terraform")));
  await execa("chmod", ["+x", join(folder, "bin/salt-console")]);
  const { host: address, private_key, host_key } = host.connection;
  const env = {
    HOME: folder,
    CHECKPOINT_DISABLE: "1",
    PATH: `${folder}/bin:${process.env.PATH}`,
    TF_VAR_address: address,
    TF_VAR_private_key: private_key,
    TF_VAR_host_key: host_key,
  };
  const terraform = (...words: string[]) =>
    execa("terraform", [...words, "-no-color"], { cwd: folder, env, reject: false, all: true });

  await terraform("init");
  expect(await terraform("apply", "-auto-approve")).toMatchObject({ exitCode: 0 });
  expect(await host.exec("ls /tmp/by-terraform")).toBe("/tmp/by-terraform");
  expect(readFileSync(join(folder, "words"), "utf8")).not.toContain("PRIVATE KEY");
  writeFiles(folder, { "salt/main.sls": command("broken", "false") });
  expect(await terraform("apply", "-auto-approve")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("local-exec provisioner error"),
  });
});
