import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startHost, startLink, type TestHost } from "@salt/lab";
import { startConsole } from "@salt/lab/console";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  command,
  eventually,
  type Files,
  folderWith,
  gate,
  NOTHING,
  saltConsole,
  show,
  TOP,
  tree,
  writeFiles,
} from "./command.ts";

const dataFolder = mkdtempSync(join(tmpdir(), "salt-test-"));
let server: Awaited<ReturnType<typeof startConsole>>;
beforeAll(async () => void (server = await startConsole({ dataFolder })));
afterAll(async () => {
  await server[Symbol.asyncDispose]();
  rmSync(dataFolder, { recursive: true });
});

function project(host: TestHost, states: Files, args: object = {}, beside: Files = {}) {
  const folder = folderWith({
    ...beside,
    "run.json": JSON.stringify({ local_state_tree: "salt", ...host.arguments, connection: host.connection, ...args }),
  });
  writeFiles(join(folder, "salt"), states);
  return { folder, cli: (...words: string[]) => saltConsole(words, folder, server.env) };
}

test("push saves a configuration and its host once, run applies it, and logs prints it again", async () => {
  await using host = await startHost();
  const { cli, folder } = project(
    host,
    tree(show("pillar.word ~ grains.role ~ salt['cp.list_master']() | length"), {
      "pillar/top.sls": TOP,
      "pillar/main.sls": "word: pushed",
    }),
    { local_pillar_roots: "salt/pillar", grains_file: "grains", connection: { ...host.connection, host_key: null } },
    { grains: "role: web", ".ssh/known_hosts": `[127.0.0.1]:${host.connection.port} ${host.connection.host_key}` },
  );
  const push = async () => (await cli("push", "run.json", "--name", "site")).stdout.replace(/:\d+/, "");
  expect(await push()).toBe("Configuration site: created\nHost 127.0.0.1: created");
  expect(await push()).toBe("Configuration site: unchanged\nHost 127.0.0.1: unchanged");

  const run = await cli("run", "site", "--json");
  expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("Comment: pushedweb2") });
  const [{ id }] = (JSON.parse(run.stdout) as { runs: [{ id: string }] }).runs;
  expect(await cli("logs", id)).toMatchObject({ exitCode: 0, stdout: run.stderr });

  writeFiles(folder, { "salt/main.sls": command("broken", "exit 5") });
  expect(await push()).toContain("site: updated");
  expect(await cli("run", "site", "--dry-run")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("1 would change"),
  });
  const detached = await cli("run", "site", "--detach");
  expect(await cli("logs", detached.stdout, "--follow")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("exit code 5"),
  });
});

test("Ctrl-C cancels a run, and a follower loses nothing when its link to the console breaks", async () => {
  await using host = await startHost();
  await using link = await startLink(Number(new URL(server.url).port));
  const { cli, folder } = project(
    host,
    tree(gate(host).state),
    { files: [{ source: "note.txt", destination: "note" }], before: "cat note" },
    { "note.txt": "a pushed file\n" },
  );
  await cli("push", "run.json", "--name", "slow");
  const running = saltConsole(["run", "slow", "--json"], folder, {
    ...server.env,
    SALT_CONSOLE_URL: `http://127.0.0.1:${link.port}`,
  });
  await gate(host).reached();
  const before = link.connections;
  link.cut();
  link.restore();
  await eventually(() => expect(link.connections).toBeGreaterThan(before));
  running.kill("SIGINT");

  const { exitCode, stdout, stderr } = await running;
  const [run] = (JSON.parse(stdout) as { runs: [{ id: string; status: string }] }).runs;
  expect({ exitCode, status: run.status }).toEqual({ exitCode: 130, status: "cancelled" });
  expect(stderr.replace(/Cancelling.*\n/, "")).toBe((await cli("logs", run.id)).stdout);
  expect(stderr).toContain("a pushed file");
});

test("import makes no duplicates, and run picks hosts by name and by tag", async () => {
  await using one = await startHost();
  await using two = await startHost();
  const row = (name: string, { connection }: TestHost) =>
    `${name};${connection.host};${connection.port};${connection.user};${name}.key;${connection.host_key};fleet`;
  const { cli } = project(
    one,
    tree(NOTHING),
    { connection: null },
    {
      "hosts.csv": [
        "Name;Address;Port;User;Key file;Host key;Tags",
        row("one", one),
        row("two", two),
        "bad;x;port",
      ].join("\r\n"),
      "one.key": one.connection.private_key,
      "two.key": two.connection.private_key,
    },
  );
  await cli("push", "run.json", "--name", "base");
  const first = await cli("import", "hosts.csv");
  expect(first).toMatchObject({
    exitCode: 2,
    stdout: "Host one: created\nHost two: created",
    stderr: expect.stringContaining("line 4: bad is not imported: connection.port"),
  });
  expect((await cli("import", "hosts.csv")).stdout).toBe("Host one: unchanged\nHost two: unchanged");
  const preview = await cli("import", "hosts.csv", "--dry-run", "--json");
  expect(preview.stdout).toContain('"name": "two"');
  expect(preview.stdout).not.toContain("PRIVATE KEY");

  expect(await cli("run", "base")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("No host uses base") });
  const both = await cli("run", "base", "--tag", "fleet", "--host", "one");
  expect(both.exitCode).toBe(0);
  expect(both.stdout.match(/^succeeded (one|two) /gm)).toHaveLength(2);
});

test("import saves a Terraform resource once its unknown value is given", async () => {
  await using host = await startHost();
  const main = `resource "server" "app" {\n connection {\n host = self.ip\n password = var.password\n }\n provisioner "salt-masterless" { local_state_tree = "\${path.root}/salt" }\n}`;
  const { cli } = project(host, tree(NOTHING), {}, { "main.tf": main });
  expect(await cli("import", ".")).toMatchObject({
    exitCode: 2,
    stdout: "Configuration server.app: created",
    stderr: expect.stringContaining("--set 'server.app.ip=…'"),
  });
  expect(await cli("import", ".", "--set", "server.app.ip=192.0.2.1", "--var", "password=a-password")).toMatchObject({
    exitCode: 0,
    stdout: "Configuration server.app: unchanged\nHost server.app: created",
  });
});

test("each way of getting it wrong has its message and exit code", async () => {
  const folder = folderWith();
  const closed = await startLink(1);
  await closed[Symbol.asyncDispose]();
  const cases: [words: string[], env: object, exitCode: number, message: string][] = [
    [["run", "x"], { SALT_CONSOLE_TOKEN: "" }, 2, "Set SALT_CONSOLE_TOKEN"],
    [["run", "x"], { SALT_CONSOLE_TOKEN: "wrong" }, 2, "refused SALT_CONSOLE_TOKEN"],
    [["run", "x"], { SALT_CONSOLE_URL: `http://127.0.0.1:${closed.port}` }, 3, "Can't reach the console"],
    [["run", "x"], {}, 2, "No configuration is named x"],
    [["logs", "0198c0de-0000-7000-8000-000000000000", "--follow"], {}, 2, "run"],
  ];
  for (const [words, env, exitCode, message] of cases) {
    expect(await saltConsole(words, folder, { ...server.env, ...env })).toMatchObject({
      exitCode,
      stderr: expect.stringContaining(message),
    });
  }
});
