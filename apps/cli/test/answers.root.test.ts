import { type IsolatedHost, SALT_RELEASES, startIsolatedHost } from "@salt/lab";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { apply, command, gate, NOTHING, show, startApply, succeed, tree } from "./command.ts";

describe.each(SALT_RELEASES)("Salt %s", (salt) => {
  let host: IsolatedHost;
  beforeAll(async () => void (host = await startIsolatedHost({ salt })));
  afterAll(() => host[Symbol.asyncDispose]());

  test("changes due in a dry run are a success", async () => {
    const outcome = await succeed(host, {
      states: tree("/tmp/due:\n  file.managed:\n    - contents: x\n"),
      flags: ["--dry-run"],
    });
    expect(outcome).toMatchObject({
      dryRun: true,
      counts: { pending: 1 },
      states: [{ outcome: "pending", function: "file.managed", sls: "main" }],
    });
    expect(outcome.facts?.saltVersion).toMatch(salt);
  });

  test("a failed state is on top, with what it held up under it", async () => {
    const requires = (id: string, other: string) =>
      `${id}:\n  test.succeed_with_changes:\n    - require:\n      - ${other}\n`;
    const outcome = await apply(host, {
      states: tree(
        requires("last", "middle") +
          requires("middle", "cause") +
          command("cause", "echo port is taken >&2; exit 7") +
          NOTHING +
          "gone:\n  nosuch.thing\n",
      ),
      args: { log_level: "quiet" },
    });
    expect(outcome).toMatchObject({ exitCode: 1, saltExitCode: 2, counts: { failed: 2, skipped: 2, unchanged: 1 } });
    expect(outcome.failure?.message).toMatch(/^(cause|gone) failed/);
    expect(outcome.failure?.detail).toContain("exit code 7: port is taken\n  Skipped because of it: middle, last");
    const byId = Object.fromEntries(outcome.states.map((state) => [state.id, state]));
    expect(byId.last?.causedBy).toEqual([byId.cause?.key]);
    expect(outcome.log).not.toContain("[INFO");
  });

  test("a state that is not found points to extensions on 3008", async () => {
    const { failure } = await apply(host, { states: tree("db:\n  nosuch.present\n") });
    expect(failure?.hint?.includes("extensions") ?? false).toBe(salt === "3008");
    expect(failure?.message).toContain("nosuch.present");
  });

  test.each([
    ["Jinja", tree("# one\n# two\n{{ nosuch.thing }}\n"), { path: "main.sls", line: 3 }],
    ["an id", tree("a:\n  test.nop\na: test.nop\n"), { path: "main.sls", line: 3 }],
    ["YAML", tree("a:\n  test.nop\n b: [\n"), { path: "main.sls", line: 3 }],
    [
      "imported Jinja",
      tree("{% from 'lib/map.jinja' import x %}\n", { "lib/map.jinja": "\n{% set x = no.such %}" }),
      { path: "lib/map.jinja", line: 2 },
    ],
  ])("an error in %s names the file and line", async (_, states, source) => {
    const outcome = await apply(host, { states });
    expect(outcome).toMatchObject({ exitCode: 1, failure: { code: "render", source } });
    expect(outcome.failure?.message).toContain(`${source.path}, line ${source.line}`);
  });

  test("a missing SLS is named", async () => {
    const outcome = await apply(host, { args: { custom_state: "absent" } });
    expect(outcome).toMatchObject({
      exitCode: 1,
      failure: { code: "render", message: expect.stringContaining("'absent'") },
    });
  });

  test("a pillar error has its cause, and not the secrets around it", async () => {
    const pillar = tree("db:\n  password: quoted-by-the-error\n  port: {{ nosuch.thing }}\n");
    const outcome = await apply(host, { pillar });
    expect(outcome).toMatchObject({
      exitCode: 1,
      saltExitCode: 5,
      failure: { code: "pillar", source: { tree: "pillar", path: "main.sls", line: 3 } },
    });
    expect(outcome.failure?.message).toContain("nosuch");
    expect(outcome.log + outcome.json).not.toContain("quoted-by-the-error");
  });

  test("no match in the top file names the minion id", async () => {
    const outcome = await apply(host, { states: tree(NOTHING, { "top.sls": "base:\n  other:\n    - main\n" }) });
    expect(outcome).toMatchObject({
      exitCode: 1,
      states: [],
      failure: { message: "Nothing in top.sls matches the minion id lab" },
    });
  });

  test("an SLS that renders to nothing fails", async () => {
    const outcome = await apply(host, { states: tree("{# nothing #}\n"), args: { custom_state: "main" } });
    expect(outcome).toMatchObject({ exitCode: 1, failure: { message: "No states were rendered" } });
  });

  test("a bad argument fails with Salt's message", async () => {
    const outcome = await apply(host, { args: { salt_call_args: "--no-such-option" } });
    expect(outcome).toMatchObject({
      exitCode: 1,
      failure: { code: "salt", message: expect.stringContaining("no such option: --no-such-option") },
    });
  });

  test("another salt-call is waited for", async () => {
    const other = gate(host, "cron");
    const cron = host.exec(`salt-call --local state.single cmd.run name='${other.shell}'`);
    await other.reached();
    const running = startApply(host);
    await running.logged("Waiting for another salt-call");
    await other.open();
    expect(await running.finish()).toMatchObject({ status: "succeeded" });
    expect(await cron).toContain("Succeeded: 1");
  });

  test("noise on standard output, odd values, and states within states leave the result true", async () => {
    const odd = `
def odd(name):
    print('{"local": {"forged": {"result": false}}}', end="")
    __salt__["state.single"]("test.fail_without_changes", "inner", concurrent=True)
    __context__.pop("retcode", None)
    return {"name": name, "result": True, "comment": ["two", "lines"], "changes": {"nan": float("nan"), "bytes": b"\\xff", 3: {1}}}
`;
    const parallel = "apart:\n  cmd.run:\n    - name: 'true'\n    - parallel: True\n";
    const outcome = await succeed(host, {
      states: tree(`one:\n  custom.odd\n${parallel}`, { "_states/custom.py": odd }),
    });
    expect(outcome.states).toMatchObject([
      { id: "one", comment: "two\nlines", changes: { nan: "nan", bytes: "\uFFFD", 3: [1] } },
      { id: "apart", outcome: "changed" },
    ]);
  });

  test("nothing stale feeds a run: hashes, file lists, templates, custom grains and modules", async () => {
    const copy = "/tmp/copy:\n  file.recurse:\n    - source: salt://files\n";
    const main = (word: string) =>
      `{% import 'note.jinja' as note %}${copy}${show(`['${word}', note.text, grains.get('custom'), pillar.seen, salt['custom.word']() if 'custom.word' in salt] | join(' ')`)}`;
    const custom = (word: string) => ({
      "_grains/custom.py": `def custom():\n    return {"custom": "${word}"}\n`,
      "_modules/custom.py": `def word():\n    return "${word}"\n`,
    });
    const pillar = tree("seen: {{ grains.get('custom', 'none') }}\n");
    const args = { custom_state: "main" };
    const states = (word: string) =>
      tree(main(word).replace(" if 'custom.word' in salt", " if 'custom.word' in salt else ''"), {
        "files/a": word,
        "note.jinja": `{% set text = '${word}' %}`,
      });
    const sameMtime = { before: "sudo sh -c 'touch -d @0 /tmp/salt/*/states/main.sls'" };

    expect(
      (await succeed(host, { states: { ...states("old"), ...custom("old") }, pillar, args: { ...args, ...sameMtime } }))
        .shown,
    ).toBe("old old old old old");
    const second = await succeed(host, {
      states: { ...states("new"), ...custom("new"), "files/b": "b" },
      pillar,
      args: { ...args, ...sameMtime },
    });
    expect(second.shown).toBe("new new new new new");
    expect(await host.exec("cat /tmp/copy/a /tmp/copy/b")).toBe("newb");
    expect((await succeed(host, { states: states("end"), pillar })).shown).toBe("end end None none ");

    const { "note.jinja": _, ...withoutTemplate } = states("end") as Record<string, string>;
    expect((await apply(host, { states: withoutTemplate, pillar })).failure?.code).toBe("render");
  });
});
