import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { startTestPostgres } from "@salt/db/testing";
import { startHost } from "@salt/lab";
import { startConsole } from "@salt/lab/console";
import { expect, test } from "vitest";
import { command, folderWith, gate, saltConsole, tree, writeFiles } from "./command.ts";

test("a backup made while serving restores into a folder and into another PostgreSQL, and starts nothing that was waiting", async () => {
  await using host = await startHost();
  const folder = folderWith({
    "run.json": JSON.stringify({ local_state_tree: "salt", ...host.arguments, connection: host.connection }),
  });
  writeFiles(
    join(folder, "salt"),
    tree(gate(host).state + command("count", `echo ran >>${host.scratch}/count`), { big: randomBytes(3_000_000) }),
  );
  const cli = (words: string, env = {}) => saltConsole(words.split(" "), folder, env);

  await using original = await startConsole({ dataFolder: join(folder, "old") });
  await cli("push run.json --name site", original.env);
  await gate(host).open();
  const finished = (await cli("run site --detach", original.env)).stdout;
  const log = (await cli(`logs ${finished} --follow`, original.env)).stdout;
  await host.exec(`rm ${host.scratch}/gate.*`);
  await cli("run site --detach", original.env);
  await gate(host).reached();
  const waiting = (await cli("run site --detach", original.env)).stdout;

  expect(await cli("backup saved --data-dir old")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("you also need the key"),
  });
  expect(await cli("backup saved --data-dir old")).toMatchObject({ exitCode: 2 });
  expect(statSync(join(folder, "saved")).mode & 0o777).toBe(0o600);
  expect(gunzipSync(readFileSync(join(folder, "saved"))).includes(host.connection.private_key.split("\n")[2]!)).toBe(
    false,
  );
  await gate(host).open();
  await cli(`logs ${waiting} --follow`, original.env);
  await original[Symbol.asyncDispose]();

  await using external = await startTestPostgres();
  const places = [
    { name: "new", env: {}, keyOption: " --key-file old/key" },
    {
      name: "unused",
      env: { DATABASE_URL: external.url, SALT_CONSOLE_KEY: readFileSync(join(folder, "old/key"), "utf8") },
      keyOption: "",
    },
  ];
  for (const { name, env, keyOption } of places) {
    expect(await cli(`restore saved --data-dir ${name}${keyOption}`, env)).toMatchObject({ exitCode: 0 });
    expect((await cli(`restore saved --data-dir ${name}`, env)).stderr).toContain("is not empty");
    await using restored = await startConsole({ dataFolder: join(folder, name), env: env as Record<string, string> });
    const oldToken = { ...restored.env, SALT_CONSOLE_TOKEN: original.env.SALT_CONSOLE_TOKEN };
    expect((await cli(`logs ${finished}`, oldToken)).stdout).toBe(log);
    expect((await cli(`logs ${waiting} --follow`, oldToken)).exitCode).toBe(130);
    expect((await cli("push run.json --name site", oldToken)).stdout).toMatch(/site: unchanged\n.*unchanged/);
  }
  expect(await host.readFile(`${host.scratch}/count`)).toBe("ran\n".repeat(3));
});

test("a damaged backup, a wrong key or a newer release's backup restores nothing, and a changed key opens the data", async () => {
  const folder = folderWith({ other: randomBytes(32).toString("base64"), text: "no backup" });
  const cli = (words: string, env = {}) => saltConsole(words.split(" "), folder, env);
  const token = (dataDir: string, env = {}) => cli(`admin token --email admin@example.com --data-dir ${dataDir}`, env);
  expect((await cli("backup saved --data-dir old")).stderr).toContain("holds no console's data");
  await token("old");
  await cli("backup saved --data-dir old");

  const saved = readFileSync(join(folder, "saved"));
  writeFileSync(join(folder, "cut"), saved.subarray(0, -5));
  writeFileSync(
    join(folder, "newer"),
    gzipSync(
      Buffer.from(
        gunzipSync(saved)
          .toString("latin1")
          .replace(/"checksum":"..../, '"checksum":"next'),
        "latin1",
      ),
    ),
  );
  const refusals = {
    cut: "cut short",
    text: "no backup",
    newer: "another release",
    "saved --key-file other": "The key in other is not the one",
  };
  for (const [words, message] of Object.entries(refusals)) {
    expect(await cli(`restore ${words} --data-dir new`)).toMatchObject({
      failed: true,
      stderr: expect.stringContaining(message),
    });
  }
  expect((await cli("restore saved --data-dir new")).stdout).toContain("put its key in");
  expect((await token("new")).stderr).toContain("its key is missing");
  expect(existsSync(join(folder, "new/key"))).toBe(false);

  const oldKey = readFileSync(join(folder, "old/key"), "utf8");
  expect(await cli("rotate-key --data-dir old")).toMatchObject({ exitCode: 0 });
  expect((await token("old", { SALT_CONSOLE_KEY: oldKey })).stderr).toContain("is not the one");
  expect(await token("old")).toMatchObject({ exitCode: 0 });
  const [current, next] = [oldKey, readFileSync(join(folder, "other"), "utf8")];
  expect((await cli("rotate-key --data-dir new", { SALT_CONSOLE_KEY: current })).stderr).toContain(
    "SALT_CONSOLE_NEW_KEY",
  );
  await cli("rotate-key --data-dir new", { SALT_CONSOLE_KEY: current, SALT_CONSOLE_NEW_KEY: next });
  expect(await token("new", { SALT_CONSOLE_KEY: next })).toMatchObject({ exitCode: 0 });
});

test("the key is changed only while the console is stopped, and a run that is under way outlives that", async () => {
  await using host = await startHost();
  const folder = folderWith({
    "run.json": JSON.stringify({ local_state_tree: "salt", ...host.arguments, connection: host.connection }),
  });
  writeFiles(join(folder, "salt"), tree(gate(host).state));
  const cli = (words: string, env = {}) => saltConsole(words.split(" "), folder, env);
  await using before = await startConsole({ dataFolder: join(folder, "data") });
  await cli("push run.json --name site", before.env);
  const runId = (await cli("run site --detach", before.env)).stdout;
  await gate(host).reached();
  expect(await cli("rotate-key --data-dir data")).toMatchObject({
    failed: true,
    stderr: expect.stringContaining("Stop them all first"),
  });
  await before[Symbol.asyncDispose]();

  expect(await cli("rotate-key --data-dir data")).toMatchObject({ exitCode: 0 });
  await gate(host).open();
  await using after = await startConsole({ dataFolder: join(folder, "data") });
  const oldToken = { ...after.env, SALT_CONSOLE_TOKEN: before.env.SALT_CONSOLE_TOKEN };
  expect(await cli(`logs ${runId} --follow`, oldToken)).toMatchObject({ exitCode: 0 });
  expect((await cli("push run.json --name site", oldToken)).stdout).toMatch(/site: unchanged\n.*unchanged/);
});
