import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { previewCommand } from "../salt/command.ts";
import { parseBootstrapArgs } from "./bootstrap-args.ts";
import { checkArguments } from "./check.ts";
import { checkConnection } from "./connection.ts";
import { parseCustomState } from "./custom-state.ts";
import { parseArgumentsDocument } from "./document.ts";
import { parseSaltCallArgs } from "./salt-call-args.ts";
import { formatMapping, parseMapping } from "./salt-yaml.ts";
import { valueOrThrow } from "./validate.ts";
import { quoteAll, splitWords } from "./words.ts";

const seeded = { seed: 11, numRuns: 300 };
const parse = (input: object = {}) => valueOrThrow(checkArguments({ local_state_tree: "salt", ...input }));
const word = fc.string({ unit: fc.constantFrom(...Array.from(" '\"\\$`!*?~#;&|<>(){}\n\t=-aé😀")) });

describe("arguments", () => {
  test("have Terraform's defaults, take null and empty text as unset, and parse to themselves", () => {
    const args = parse({ remote_state_tree: "", local_pillar_roots: null, disable_sudo: "true", before: "true" });
    expect(args).toMatchObject({
      remote_state_tree: "/srv/salt",
      remote_pillar_roots: "/srv/pillar",
      temp_config_dir: "/tmp/salt",
      local_pillar_roots: [],
      log_level: "info",
      keep_pillar: true,
      skip_bootstrap: false,
      no_exit_on_failure: false,
      disable_sudo: true,
    });
    expect(parse(JSON.parse(JSON.stringify(args)))).toEqual(args);
  });

  test.each([
    [{ local_state_tree: null }, "local_state_tree: is required"],
    [{ "Skip-Bootstrap": true }, "Did you mean skip_bootstrap?"],
    [{ remote_state_tree: "srv/salt" }, "absolute path"],
    [{ remote_state_tree: "/usr//lib/./x" }, "system folder"],
    [{ remote_pillar_roots: "/home/ops" }, "system folder"],
    [{ remote_state_tree: "/srv/salt/../.." }, "must not contain .."],
    [{ remote_pillar_roots: "/srv/salt/pillar" }, "inside one another"],
    [{ local_state_tree: [{ source: "a", mount: "../b" }] }, "local_state_tree.0.mount"],
    [{ files: [{ destination: "/tmp/x" }] }, "either source or content"],
    [{ minion_config: "a: [" }, "minion_config: is not valid YAML"],
    [{ minion_config: "a: 1", minion_config_file: "minion" }, "together with"],
    [{ salt_call_args: "test=True", cmd_args: "test=False" }, "both test=True and test=False"],
    [{ salt_call_args: "--file-root /x" }, "set remote_state_tree"],
    [{ custom_state: "web test=True" }, "Move test to salt_call_args"],
    [{ bootstrap_args: "3006" }, "stable 3006"],
    [{ bootstrap_url: "file:///etc/passwd" }, "http or https"],
  ])("refuse %j", (input, message) => expect(() => parse(input)).toThrow(message));

  test("report a fault between arguments together with a fault in another", () => {
    const checked = checkArguments({
      local_state_tree: "salt",
      log_level: 3,
      minion_config: "file_roots: {base: [/x]}",
    });
    expect(checked).toMatchObject({ problems: [{ argument: "log_level" }, { argument: "minion_config" }] });
  });

  test("give a command that has no pillar on it", () => {
    expect(
      previewCommand(
        parse({
          custom_state: "web, db",
          salt_call_args: `pillar='{"a": "hidden"}' test=True saltenv=prod`,
          minion_id: "web1",
        }),
      ),
    ).toBe(
      "sudo salt-call --file-root=/srv/salt --pillar-root=/srv/pillar --local --retcode-passthrough --force-color " +
        "--log-level=info --log-file-level=quiet --id=web1 state.sls web,db test=True saltenv=prod",
    );
  });
});

describe("a connection", () => {
  test.each([
    ["300", 300],
    [45, 45],
    ["1h30m", 5400],
    ["500ms", 0.5],
    [undefined, 300],
  ])("takes the timeout %s", (timeout, seconds) => {
    expect(valueOrThrow(checkConnection({ host: "web1", timeout }))).toMatchObject({
      timeout: seconds,
      port: 22,
      user: "root",
    });
  });

  test("never prints its secrets", () => {
    expect(JSON.stringify(valueOrThrow(checkConnection({ host: "web1", password: "hunter2" })))).not.toContain(
      "hunter2",
    );
  });
});

test("a file's values stay as they were typed, while grains have Salt's types", () => {
  expect(
    parseArgumentsDocument(
      "connection: {<<: {user: no}, password: 0123, port: ~}\nminion_id: 1.10\ngrains: {a: yes, b: y, c: 010, d: 2020-01-01}",
    ),
  ).toEqual({
    connection: { user: "no", password: "0123", port: null },
    minion_id: "1.10",
    grains: { a: true, b: "y", c: 10, d: "2020-01-01" },
  });
});

test("a mapping survives being written and read", async () => {
  const text = fc.oneof(word, fc.constantFrom("yes", "No", "010", "1:30", "~", "2020-01-01", "1e3"));
  await fc.assert(
    fc.property(
      fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.oneof(text, fc.integer(), fc.array(text))),
      (mapping) => {
        expect(parseMapping(formatMapping(mapping))).toEqual({ ...mapping });
      },
    ),
    seeded,
  );
});

describe("words", () => {
  test("reach a real shell as they were", async () => {
    const words = await fc.sample(word, { ...seeded, numRuns: 2000 });
    expect(
      execFileSync("sh", ["-c", `printf '%s\\0' ${quoteAll(words)}`], { encoding: "utf8" })
        .split("\0")
        .slice(0, -1),
    ).toEqual(words);
  });

  test("are split back into what was quoted", async () => {
    await fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(splitWords(quoteAll(words))).toEqual(words);
      }),
      seeded,
    );
  });

  test.each(["$(hostname)", '"a ${HOME}"', "`id`", "id=$HOSTNAME", "a; b", "> log"])("refuse %s", (line) => {
    expect(() => splitWords(line)).toThrow("would not be evaluated");
  });

  test("keep what a shell would leave alone", () => {
    expect(splitWords(`'$(x)' \\$y "a;b" c\\\nd`)).toEqual(["$(x)", "$y", "a;b", "cd"]);
  });
});

test.each([
  ["state.apply web", ["web"]],
  ["web, db", ["web", "db"]],
  ["web/init.sls db.replica", ["web", "db.replica"]],
  ["state.highstate", []],
])("custom_state %s", (value, names) => expect(parseCustomState(value)).toEqual(names));

test("salt_call_args gives up what the engine acts on, and never queues", () => {
  expect(
    parseSaltCallArgs(`-ldebug --id web1 queue=True pillar='{a: {b: 1}}' --out yaml`, `pillar='{a: {c: 2}}' --local`),
  ).toEqual({
    logLevel: "debug",
    minionId: "web1",
    pillar: { a: { b: 1, c: 2 } },
    words: ["--out", "yaml"],
  });
});

test("bootstrap_args puts options first and finds the pinned version", () => {
  expect(parseBootstrapArgs("git v3006.9 -x python3 -A salt.example.com")).toEqual({
    options: ["-x", "python3", "-A", "salt.example.com"],
    install: ["git", "v3006.9"],
    pinnedVersion: "3006.9",
    namesMaster: true,
  });
  expect(parseBootstrapArgs("-P stable latest")).toMatchObject({ pinnedVersion: undefined, namesMaster: false });
});
