import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { bundleFromFiles, checkArguments, checkConnection } from "@salt/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importFrom, type ImportOptions, openUploaded, UPLOAD_ROOT, uploadedFiles } from "./index.ts";

const TREE = { "salt/top.sls": "", "pillar/top.sls": "", "keys/id": "KEY" };
const at = (path: string) => `${UPLOAD_ROOT}/${path}`;

function read(files: Record<string, string>, path = "", options?: ImportOptions) {
  return importFrom(uploadedFiles(bundleFromFiles({ ...TREE, ...files })), at(path).replace(/\/$/, ""), options);
}

const messages = ({ notices }: Awaited<ReturnType<typeof read>>) =>
  notices.map(({ file, line, message }) => `${file}:${line ?? ""} ${message}`).join("\n");

describe("Terraform", () => {
  const MAIN = `
variable "tree" { default = "wrong" }
variable "names" { type = list(string) }
locals {
  root  = "\${path.root}/\${var.tree}"
  users = { for name in var.names : name => upper(name) }
}
resource "aws_instance" "web" {
  count = length(var.names)
  connection {
    host        = self.public_ip
    user        = var.names[count.index]
    private_key = file("keys/id")
    script_path = "/x"
  }
  provisioner "file" {
    source      = "keys"
    destination = "/tmp"
  }
  provisioner "remote-exec" {
    inline = ["cd /tmp", "echo \${local.users["a"]}"]
  }
  provisioner "salt-masterless" {
    local_state_tree   = local.root
    local_pillar_roots = "\${path.module}/pillar"
    minion_config_file = "minion"
    cmd_args           = "ignored"
    on_failure         = continue
    connection { port = 2222 }
  }
  provisioner "local-exec" { command = "touch ${tmpdir()}/imported-and-run" }
  provisioner "remote-exec" { script = "check.sh" }
  provisioner "remote-exec" {
    when   = destroy
    inline = ["bye"]
  }
}`;
  const PROJECT = {
    "main.tf": MAIN,
    "terraform.tfvars": 'tree = "other"\nnames = ["a", "b"]',
    "z.auto.tfvars.json": '{"tree": "salt"}',
    "prod.tfvars": "",
    minion: "a: 1\n",
    "check.sh": "true",
  };

  test("resolves variables, locals, paths, files and count, and keeps the neighbours in order", async () => {
    const result = await read(PROJECT, "", { values: { "aws_instance.web[0].public_ip": "192.0.2.1" } });
    expect(result.configurations).toEqual([
      {
        name: "aws_instance.web",
        file: "main.tf",
        line: 23,
        questions: [],
        arguments: {
          local_state_tree: at("salt"),
          local_pillar_roots: at("pillar"),
          minion_config: "a: 1\n",
          no_exit_on_failure: true,
          files: [
            { source: at("keys/"), destination: "/tmp/keys" },
            { source: at("check.sh"), destination: "./.salt-console-script-1" },
          ],
          before: ["cd /tmp", "echo A"],
          after: ["chmod +x ./.salt-console-script-1", "./.salt-console-script-1", "rm -f ./.salt-console-script-1"],
        },
      },
    ]);
    expect(checkArguments(result.configurations[0]?.arguments).ok).toBe(true);
    expect(result.hosts).toMatchObject([
      {
        name: "aws_instance.web[0]",
        configuration: "aws_instance.web",
        connection: { host: "192.0.2.1", port: 2222, user: "a", private_key: "KEY" },
        questions: [],
      },
      {
        connection: { user: "b" },
        questions: [
          { name: "aws_instance.web[1].public_ip", written: "self.public_ip", argument: "connection.host", line: 11 },
        ],
      },
    ]);
    expect(existsSync(`${tmpdir()}/imported-and-run`)).toBe(false);
  });

  test("names all that it does not carry over", async () => {
    const said = messages(await read(PROJECT));
    for (const notice of [
      "main.tf:14 script_path",
      "main.tf:23 cmd_args",
      "main.tf:31 The local-exec",
      "runs on destroy",
      "prod.tfvars:",
    ])
      expect(said).toContain(notice);
  });

  test("reads 0.11: quoted keys, text for booleans and numbers, maps as blocks, connection = {}", async () => {
    const { configurations, hosts } = await read({
      "main.tf": `
variable "ips" { default { "eu" = "192.0.2.7" } }
data "template_file" "hello" {
  template = "echo $\${who}"
  vars { who = "\${element(split(",", "a,b"), 3)}" }
}
resource "null_resource" "one" {
  count = "\${var.enabled == "true" ? 1 : 0}"
  connection = {
    host = "\${lookup(var.ips, "eu")}", timeout = "300"
    agent = "false"
  }
  provisioner "remote-exec" { inline = "\${data.template_file.hello.rendered}" }
  provisioner "salt-masterless" {
    "local_state_tree" = "salt" // a comment
    "skip_bootstrap"   = "true"
    on_failure = "continue"
  }
}
variable "enabled" { default = true }`.replaceAll("\n", "\r\n"),
    });
    expect(checkArguments(configurations[0]?.arguments)).toMatchObject({
      value: { skip_bootstrap: true, no_exit_on_failure: true, before: ["echo b"] },
    });
    expect(checkConnection(hosts[0]?.connection)).toMatchObject({
      value: { host: "192.0.2.7", timeout: 300, agent: false },
    });
  });

  test("reads JSON, local modules and for_each, with a configuration for each instance that differs", async () => {
    const result = await read({
      "main.tf":
        'module "app" {\n source = "./modules/app"\n roles = toset(["db", "web"])\n}\nmodule "far" { source = "example/far/aws" }',
      "modules/app/main.tf.json": JSON.stringify({
        variable: { roles: {} },
        resource: {
          null_resource: {
            n: {
              for_each: "${var.roles}",
              connection: { host: "${each.key}.example.com" },
              provisioner: [
                { "salt-masterless": { local_state_tree: "${path.module}/../../salt", custom_state: "${each.value}" } },
              ],
            },
          },
        },
      }),
    });
    expect(result.hosts.map(({ configuration, connection }) => [configuration, connection.host])).toEqual([
      ['module.app.null_resource.n["db"]', "db.example.com"],
      ['module.app.null_resource.n["web"]', "web.example.com"],
    ]);
    expect(result.configurations[1]?.arguments).toEqual({ local_state_tree: at("salt"), custom_state: "web" });
    expect(messages(result)).toContain("module.far is not among these files");
  });

  test("says so when it imports a module once because its count is not known", async () => {
    const result = await read({
      "main.tf": 'module "app" {\n source = "./app"\n count = var.copies\n}',
      "app/main.tf": 'resource "a" "b" {\n provisioner "salt-masterless" { local_state_tree = "salt" }\n}',
    });
    expect(messages(result)).toContain("main.tf:1 The count of module.app is not known here");
  });

  const withState = (expression: string, rest = "") => ({
    "main.tf": `${rest}\nresource "a" "b" {\n provisioner "salt-masterless" {\n local_state_tree = "salt"\n salt_call_args = ${expression}\n}\n}`,
  });
  const valueOf = async (expression: string, rest?: string) =>
    (await read(withState(expression, rest))).configurations[0]!;

  test.each([
    ['1 + 2 * 3 > 6 && !false ? "y" : "n"', "y"],
    ['format("%s-%03d", "web", 7)', "web-007"],
    ['"%{ for i, x in ["a", "b"] ~} ${i}${x}%{ if i == 0 },%{ endif }%{ endfor }"', "0a,1b"],
    ['"$${kept} \\"\\u00e9\\""', '${kept} "é"'],
    ["<<-END\n    one\n      two\n    END", "one\n  two\n"],
    ['join("+", [{ a = 1 }, { a = 2 }][*].a)', "1+2"],
    ['try({ a = 1 }.b, coalesce("", "fallback"))', "fallback"],
  ])("evaluates %s", async (expression, value) =>
    expect((await valueOf(expression)).arguments.salt_call_args).toBe(value),
  );

  test("any text survives being quoted", async () => {
    const text = fc.string({ unit: fc.constantFrom(...Array.from('a "\\\n\t{}#/é😀'), "${", "%{"), minLength: 1 });
    await fc.assert(
      fc.property(text, async (value) => {
        const quoted = JSON.stringify(value).replaceAll(/([$%])\{/g, "$1$1{");
        expect((await valueOf(quoted)).arguments.salt_call_args).toBe(value);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  test("a file cut or changed anywhere is read or refused with its line, and never crashes", async () => {
    await fc.assert(
      fc.property(
        fc.nat(MAIN.length),
        fc.nat(30),
        fc.constantFrom("", '"', "{", "}", "${", "[", "<<X\n", "."),
        async (start, length, inserted) => {
          const outcome = await read(
            { ...PROJECT, "main.tf": MAIN.slice(0, start) + inserted + MAIN.slice(start + length) },
            "main.tf",
          ).catch((error: Error) => error);
          if (outcome instanceof Error)
            expect(outcome).toMatchObject({
              name: "InvalidInputError",
              message: expect.stringMatching(/^main.tf, line \d+|^Found no/),
            });
        },
      ),
      { seed: 9, numRuns: 600 },
    );
  });

  test("an upload can't read the server's files or its environment", async () => {
    expect((await valueOf('file("/etc/hostname")')).questions).toMatchObject([{ name: "file(/etc/hostname)" }]);
    expect((await valueOf('file("../../../etc/hostname")')).questions).toHaveLength(1);
    expect((await valueOf('env("HOME")')).questions).toMatchObject([{ name: "env(HOME)" }]);
    const outside = await read({
      "main.tf": 'resource "a" "b" {\nprovisioner "salt-masterless" { local_state_tree = "/etc" }\n}',
    });
    expect(outside.configurations[0]).toMatchObject({ arguments: {}, questions: [{ name: "path(/etc)" }] });
  });

  test("values that feed on themselves or multiply are stopped", async () => {
    expect((await valueOf("local.a", "locals {\na = local.b\nb = local.a\n}")).questions).toHaveLength(1);
    const doubling = (join: (name: string) => string) =>
      `locals {\nv0 = "xx"\n${Array.from({ length: 40 }, (_, index) => `v${index + 1} = ${join(`local.v${index}`)}`).join("\n")}\n}`;
    await expect(
      read(
        withState(
          "local.v40",
          doubling((name) => `"\${${name}}\${${name}}"`),
        ),
        "main.tf",
      ),
    ).rejects.toThrow("over 16 MiB");
    await expect(
      read(
        withState(
          "local.v40",
          doubling((name) => `[${name}, ${name}]`),
        ),
        "main.tf",
      ),
    ).rejects.toThrow("million parts");
    await expect(read(withState("[".repeat(5000)), "main.tf")).rejects.toThrow("levels of nesting");
  });
});

describe("Packer", () => {
  test.each([
    [
      "image.json",
      JSON.stringify({
        variables: { tree: "salt", address: null },
        builders: [
          { type: "null", ssh_host: "{{user `address`}}", ssh_username: "ops", ssh_private_key_file: "keys/id" },
        ],
        provisioners: [
          {
            type: "shell",
            inline: ["id"],
            environment_vars: ["A=b c"],
            execute_command: "sudo {{.Vars}} sh {{ .Path }}",
          },
          {
            type: "salt-masterless",
            local_state_tree: "{{template_dir}}/{{user `tree`}}",
            minion_config: "minion",
            grains_file: "grains",
            formulas: ["x"],
          },
        ],
      }),
    ],
    [
      "image.pkr.hcl",
      `variables { tree = "salt" }
       variable "address" { type = string }
       source "null" "null" {
         ssh_host = var.address
         ssh_username = "ops"
         ssh_private_key_file = "keys/id"
       }
       build {
         sources = ["source.null.null"]
         provisioner "shell" {
           inline = ["id"]
           environment_vars = ["A=b c"]
           execute_command = "sudo {{.Vars}} sh {{ .Path }}"
         }
         provisioner "salt-masterless" {
           local_state_tree = "\${path.root}/\${var.tree}"
           minion_config = "minion"
           grains_file = "grains"
           formulas = ["x"]
         }
       }`,
    ],
  ])("%s, whose minion_config is a path", async (name, text) => {
    const result = await read({ [name]: text, minion: "a: 1", grains: "role: web" }, "", {
      values: { "var.address": "192.0.2.9" },
    });
    expect(result.configurations).toMatchObject([
      {
        name: "image",
        arguments: {
          local_state_tree: at("salt"),
          minion_config: "a: 1",
          grains: { role: "web" },
          files: [{ content: "#!/bin/sh -e\nid\n" }],
        },
      },
    ]);
    expect(result.configurations[0]?.arguments.before).toContain("sudo A='b c' sh ./.salt-console-script-0");
    expect(result.hosts).toMatchObject([
      { configuration: "image", connection: { host: "192.0.2.9", user: "ops", private_key: "KEY" } },
    ]);
    expect(messages(result)).toContain("formulas of the Salt provisioner is not carried over");
  });
});

test("a roster gives hosts with their ids and grains, and names Jinja and unused keys by line", async () => {
  const roster = `web1: 192.0.2.1
db1: &base
  host: 192.0.2.2
  user: ops
  passwd: 0123
  priv: keys/id
  sudo: True
  thin_dir: /x
  minion_opts:
    grains: {role: db, primary: yes}
{% for n in range(3) %}
loop{{ n }}: 192.0.2.{{ n }}
{% endfor %}
db2:
  <<: *base
  host: 192.0.2.3
  ssh_options: ["ProxyJump=jump@gate:2200"]
templated:
  host: 192.0.2.4
  passwd: {{ secret }}
web1: 192.0.2.9
`;
  const result = await read({ roster });
  expect(result.hosts).toMatchObject([
    { name: "web1", minionId: "web1", connection: { host: "192.0.2.1", user: "root" } },
    {
      minionId: "db1",
      line: 2,
      grains: { role: "db", primary: true },
      connection: { user: "ops", password: "0123", private_key: "KEY" },
    },
    {
      minionId: "db2",
      connection: {
        host: "192.0.2.3",
        password: "0123",
        bastion_host: "gate",
        bastion_port: "2200",
        bastion_user: "jump",
      },
    },
  ]);
  for (const notice of [
    "roster:8 thin_dir",
    "roster:11 Jinja",
    "roster:20 Jinja",
    "roster:21 web1 is left out",
    "whole pillar layer",
  ])
    expect(messages(result)).toContain(notice);
});

test("ssh_config gives hosts with their jump host, follows Include, and runs nothing", async () => {
  const marker = `${tmpdir()}/imported-match-exec`;
  const result = await read(
    {
      "ssh/config": `Include conf.d/*
Host web1 web2
  HostName %h.example.com
  ProxyJump gate
  ForwardAgent yes
Host old
  ProxyCommand ssh -q -W %h:%p admin@gate
Host deep
  ProxyJump gate,web1
Match exec "touch ${marker}"
  User intruder
Host *
  CanonicalizeHostname yes
  User ops
  IdentityFile ../keys/id`,
      "ssh/conf.d/gate": "Host gate\n  hostname=192.0.2.1\n  Port 2200\n  User jump\n",
    },
    "ssh/config",
  );
  const throughGate = { port: 22, user: "ops", private_key: "KEY", bastion_host: "192.0.2.1", bastion_port: "2200" };
  expect(result.hosts).toMatchObject([
    { name: "gate", file: "ssh/conf.d/gate", line: 1 },
    { name: "web1", line: 2, connection: { host: "web1.example.com", ...throughGate, bastion_user: "jump" } },
    { name: "web2" },
    { name: "old", connection: { host: "old", ...throughGate, bastion_user: "admin" } },
  ]);
  for (const notice of [":5 ForwardAgent", ":8 deep is left out", ":10 This Match", "CanonicalizeHostname"])
    expect(messages(result)).toContain(notice);
  expect(existsSync(marker)).toBe(false);
});

describe("CSV", () => {
  const hostsOf = async (text: string) =>
    (await read({ "hosts.csv": text }, "hosts.csv")).hosts.map(({ line: _, ...host }) => host);
  const CLEAN = 'name,host,port,user,tags\nweb1,192.0.2.1,2222,ops,"web, eu"\ndb1,192.0.2.2,,,\n';

  test("gives a host for each row", async () => {
    expect(await hostsOf(CLEAN)).toMatchObject([
      { name: "web1", tags: ["web", "eu"], connection: { host: "192.0.2.1", port: "2222", user: "ops" } },
      { name: "db1", tags: [], connection: { host: "192.0.2.2" } },
    ]);
  });

  test.each([
    "\ufeffsep=;\r\nOur hosts;;;;\r\n;;;;\r\nNAME;Host ;SSH Port;User name;Tags\r\nweb1; 192.0.2.1 ;2.222;ops;web, eu\r\n;;;;\r\ndb1;192.0.2.2;;;\r\nTotal;;;;\r\n",
    "Tags\tIP address\tHostname\nweb eu\tops@192.0.2.1:2222\tweb1\n\t192.0.2.2\tdb1",
  ])("from a spreadsheet gives the same: %j", async (text) =>
    expect(await hostsOf(text)).toEqual(await hostsOf(CLEAN)),
  );

  test.each([
    ["a,b\n1,2\n", "no header row"],
    ["host,tags\nweb1,a,b\n", "line 2: has more cells"],
    ["ip,address\n1,2\n", "mean the same"],
  ])("%j is refused", (text, message) => expect(hostsOf(text)).rejects.toThrow(message));
});

test("a source in an upload opens as a folder or as one file", () => {
  const bundle = bundleFromFiles(TREE);
  expect(openUploaded(bundle, at("salt")).files).toMatchObject([{ path: "top.sls" }]);
  expect(openUploaded(bundle, at("keys/id"))).toMatchObject({ isFile: true, files: [{ path: "id" }] });
});
