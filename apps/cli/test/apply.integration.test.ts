import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startDemoHost, startHost } from "@salt/lab";
import { describe, expect, test } from "vitest";
import {
  apply,
  command,
  folderWith,
  gate,
  NOTHING,
  saltConsole,
  startApply,
  succeed,
  tree,
  writeFiles,
} from "./command.ts";

test("applies the demo's example, then finds nothing to change", async () => {
  await using demo = await startDemoHost(folderWith());
  const args = { local_state_tree: demo.stateTree, local_pillar_roots: demo.pillarTree };

  const first = await succeed(demo, { args });
  expect(await demo.readFile(`${demo.scratch}/site/site.conf`)).toContain("api_token = example-token-5f2c9d81");
  expect(first).toMatchObject({ counts: { changed: 5, failed: 0 }, sls: ["site"], facts: { minionId: "demo" } });
  expect(first.facts?.saltVersion).toMatch(/^3008/);
  expect(first.log).toMatch(/ID: site-config\n\s+Function: file.managed[^]*Succeeded: 5 \(changed=5\)/);
  expect(first.log).toContain("port = 8080");
  expect(first.log + first.json).not.toContain("5f2c9d81");

  const second = await succeed(demo, { args });
  expect(second.counts).toMatchObject({ changed: 0, unchanged: 5 });
  expect(second.log).not.toContain("Upload");
});

test("prints the log on standard output, in colour only when asked", async () => {
  await using host = await startHost();
  const folder = folderWith({
    "run.yaml": JSON.stringify({ local_state_tree: "./salt", ...host.arguments, connection: host.connection }),
  });
  writeFiles(join(folder, "salt"), tree(NOTHING));

  const plain = await saltConsole(["apply", "run.yaml"], folder);
  expect(plain).toMatchObject({ exitCode: 0, stderr: "" });
  expect(plain.stdout).toContain("Succeeded: 1 state, no changes");
  expect(plain.stdout).not.toContain("\x1b");
  const coloured = await saltConsole(["apply", "run.yaml"], folder, { FORCE_COLOR: "1" });
  expect(coloured.stdout).toMatch(/\x1b\[0;32m\s+Result: True/);
});

test("output arrives while Salt runs, and Ctrl-C ends Salt and its children", async () => {
  await using host = await startHost();
  const pids = `${host.scratch}/pids`;
  const stubborn = `(trap '' TERM; exec setsid sleep 300) & echo $! $$ $PPID >${pids}; ${gate(host).shell}`;
  const running = startApply(host, {
    states: tree(NOTHING + command("stubborn", stubborn) + command("never", `touch ${host.scratch}/never`)),
  });
  await running.logged("Running state [(trap");
  await gate(host).reached();
  running.interrupt();

  const outcome = await running.finish();
  expect(outcome).toMatchObject({ status: "cancelled", exitCode: 130 });
  expect(outcome.states[0]?.id).toBe("nothing");
  expect(await host.exec(`ps -o stat= -p "$(tr ' ' , <${pids})" | grep -v Z || true`)).toBe("");
  expect(await host.exec(`ls ${host.scratch}`)).not.toContain("never");
  expect((await succeed(host)).log).not.toContain("Waiting for another run");
});

test("a failing state exits 1, or 0 with no_exit_on_failure, and is failed either way", async () => {
  await using host = await startHost();
  const states = tree(command("broken", "exit 3"));
  expect(await apply(host, { states })).toMatchObject({ status: "failed", exitCode: 1 });
  expect(await apply(host, { states, args: { no_exit_on_failure: true } })).toMatchObject({
    status: "failed",
    exitCode: 0,
  });
  expect(
    await apply(host, { args: { no_exit_on_failure: true }, connection: { user: "nobody-here", timeout: 0.1 } }),
  ).toMatchObject({ exitCode: 3 });
});

test("a new host key is refused until it is accepted, and then remembered", async () => {
  await using host = await startHost();
  const folder = folderWith();
  const connection = { host_key: null };

  const refused = await apply(host, { folder, connection });
  expect(refused).toMatchObject({ exitCode: 3, failure: { code: "host_key_unknown" } });
  expect(refused.log).toMatch(/SHA256:[^]*--accept-new-host-key/);
  await succeed(host, { folder, connection, flags: ["--accept-new-host-key"] });
  const [type, key] = host.connection.host_key.split(" ");
  expect(readFileSync(join(folder, ".ssh/known_hosts"), "utf8")).toBe(
    `[127.0.0.1]:${host.connection.port} ${type} ${key}\n`,
  );
  await succeed(host, { folder, connection });
});

describe("invalid input exits 2", () => {
  test("and names every problem at once", async () => {
    const folder = folderWith({
      "run.yaml": `
        local_state_tree: ./missing
        local_pilar_roots: ./pillar
        log_level: loud
        grains_file: grains
        connection: { host: "ops@web1", prot: 22, private_key_file: ~/nowhere }`,
      grains: "- a list",
    });
    const { exitCode, stderr } = await saltConsole(["apply", "run.yaml"], folder);
    expect(exitCode).toBe(2);
    expect(stderr.split("\n").toSorted()).toEqual([
      expect.stringMatching(/^connection.host: must be a host name/),
      `connection.private_key_file: ${folder}/nowhere does not exist`,
      "connection.prot: is not a known argument. Did you mean port?",
      expect.stringMatching(/^grains_file: must be a YAML mapping/),
      "local_pilar_roots: is not a known argument. Did you mean local_pillar_roots?",
      `local_state_tree: ${folder}/missing does not exist`,
      expect.stringMatching(/^log_level: must be one of/),
    ]);
  });

  test.each([
    [["apply"], "missing required argument"],
    [["apply", "absent.yaml"], "does not exist"],
    [["apply", "broken.yaml"], "line 2"],
    [["apply", "wide.yaml"], "Save it as UTF-8"],
    [["apply", "broken.yaml", "--dryrun"], "Did you mean --dry-run?"],
  ])("for %j", async (args, message) => {
    const folder = folderWith({
      "broken.yaml": "a: 1\n\tpassword: hunter2-secret\n",
      "wide.yaml": Buffer.from("\ufeffa: 1", "utf16le"),
    });
    const { exitCode, stderr } = await saltConsole(args, folder);
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(message) });
    expect(stderr).not.toContain("hunter2");
  });
});
