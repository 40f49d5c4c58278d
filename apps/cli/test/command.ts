import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { RunResult } from "@salt/core";
import type { TestHost } from "@salt/lab";
import { COMMAND } from "@salt/lab/console";
import { execa } from "execa";
import { expect, onTestFinished, vi } from "vitest";

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder that is removed when the test ends. */
export function folderWith(files: Files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "salt-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Starts the built command with a home of its own, and no agent unless one is given. */
export function saltConsole(args: string[], home: string, env: Record<string, string> = {}) {
  return execa(process.execPath, [COMMAND, ...args], {
    cwd: home,
    reject: false,
    stdin: "ignore",
    extendEnv: false,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      NODE_COMPILE_CACHE: join(tmpdir(), `salt-test-compiled-${process.getuid?.()}`),
      ...env,
    },
  });
}

export const TOP = "base:\n  '*':\n    - main\n";

/** A tree whose top file gives every minion `main.sls`. */
export function tree(main: string, others: Files = {}): Files {
  return { "top.sls": TOP, "main.sls": main, ...others };
}

export function command(id: string, shell: string) {
  return `${id}:\n  cmd.run:\n    - name: ${JSON.stringify(shell)}\n`;
}

/** A state whose comment is the value of a Jinja expression. */
export function show(expression: string, id = "show") {
  return `${id}:\n  test.configurable_test_state:\n    - changes: False\n    - comment: {{ (${expression}) | string | tojson }}\n`;
}

export const NOTHING = "nothing:\n  test.succeed_without_changes\n";

export interface Scenario {
  states?: Files;
  pillar?: Files;
  /** Further files beside the configuration. */
  beside?: Files;
  args?: Record<string, unknown>;
  connection?: Record<string, unknown>;
  flags?: string[];
  env?: Record<string, string>;
  /** The folder of the configuration, which is also the home. */
  folder?: string;
  verb?: string;
}

export function startApply(host: Pick<TestHost, "connection" | "arguments">, scenario: Scenario = {}) {
  const { states = tree(NOTHING), pillar, folder = folderWith(), flags = [], verb = "apply" } = scenario;
  writeFiles(join(folder, "salt"), states);
  writeFiles(join(folder, "pillar"), pillar ?? {});
  const configuration = {
    local_state_tree: "salt",
    local_pillar_roots: pillar && "pillar",
    ...host.arguments,
    ...scenario.args,
    connection: { ...host.connection, timeout: "20s", ...scenario.connection },
  };
  writeFiles(folder, { ...scenario.beside, "run.json": JSON.stringify(configuration) });

  const child = saltConsole([verb, "run.json", "--json", ...flags], folder, scenario.env);
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));
  const finish = async () => {
    const { exitCode, stdout } = await child;
    expect(stdout, log).toMatch(/^\{/);
    const result = JSON.parse(stdout) as RunResult;
    expect(result.exitCode).toBe(exitCode);
    return { ...result, log, json: stdout, shown: result.states?.find((state) => state.id === "show")?.comment };
  };
  return {
    finish,
    interrupt: () => child.kill("SIGINT"),
    logged: (text: string) => eventually(() => expect(log).toContain(text)),
  };
}

export function apply(host: Pick<TestHost, "connection" | "arguments">, scenario: Scenario = {}) {
  return startApply(host, scenario).finish();
}

/** Applies, and fails the test with the log unless the run succeeds. */
export async function succeed(host: Pick<TestHost, "connection" | "arguments">, scenario: Scenario = {}) {
  const outcome = await apply(host, scenario);
  expect(outcome.status, outcome.log).toBe("succeeded");
  return outcome;
}

export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 60_000, interval: 25 });
}

/** A state that makes `NAME.reached` in the host's scratch folder, then waits there for `NAME.open`. */
export function gate(host: TestHost, name = "gate") {
  const path = `${host.scratch}/${name}`;
  const shell = `touch ${path}.reached; until [ -e ${path}.open ]; do sleep 0.05; done`;
  return {
    shell,
    state: command(name, shell),
    reached: () => eventually(() => host.exec(`test -e ${path}.reached`)),
    open: () => host.exec(`touch ${path}.open`),
  };
}
