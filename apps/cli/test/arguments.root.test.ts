import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startIsolatedHost } from "@salt/lab";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { apply, command, folderWith, NOTHING, show, succeed, tree, writeFiles } from "./command.ts";

describe("a minion config", () => {
  test("with no roots gets the default paths", async () => {
    await using host = await startIsolatedHost();
    const outcome = await succeed(host, {
      states: tree(show("opts.file_roots.base ~ pillar.word ~ opts.word ~ grains.role ~ salt['extra.word']()")),
      pillar: tree("word: hi"),
      args: {
        minion_config_file: "minion",
        grains_file: "grains",
        files: [{ content: "def word():\n    return '!'\n", destination: "/tmp/own/modules/extra.py" }],
      },
      beside: { minion: "\ufeffword: there\r\nmodule_dirs: [/tmp/own/modules]\r\n", grains: "role: web # kept\n" },
    });
    expect(outcome.shown).toBe("['/srv/salt']hithereweb!");
    expect(await host.readFile("/etc/salt/grains")).toBe("role: web # kept\n");
  });

  test("with several environments and roots works, in a dry run too, and shows its other roots", async () => {
    await using host = await startIsolatedHost({
      setup: "mkdir /opt/formulas; echo 'shared: test.nop' >/opt/formulas/shared.sls",
    });
    const minion_config = `
file_roots:
  base: [/srv/salt/base, "/srv/salt/lib/", /opt/formulas]
  prod:
    - /srv/salt/prod
pillar_roots: {base: [/srv/pillar/base]}
`;
    const scenario = (word: string) => ({
      states: {
        "base/top.sls": "base: {'*': [lib, shared]}\nprod: {'*': [app]}\n",
        "lib/lib.sls": NOTHING,
        "prod/app.sls": show(`'${word} ' ~ saltenv ~ ' ' ~ pillar.word`),
      },
      pillar: { "base/top.sls": "base: {'*': [main]}", "base/main.sls": `word: ${word}` },
    });
    const real = await succeed(host, { ...scenario("one"), args: { minion_config } });
    expect(real).toMatchObject({
      shown: "one prod one",
      counts: { unchanged: 3 },
      facts: { unversionedInputs: ["/opt/formulas"] },
    });
    expect((await succeed(host, { ...scenario("two"), args: { minion_config }, flags: ["--dry-run"] })).shown).toBe(
      "two prod two",
    );
    expect((await succeed(host, { ...scenario("six"), args: { minion_config, keep_pillar: false } })).shown).toBe(
      "six prod six",
    );
  });

  test("whose roots miss the upload is refused, also when the host's minion.d overrides them", async () => {
    await using host = await startIsolatedHost({
      setup: "mkdir -p /etc/salt/minion.d; echo 'file_roots: {base: [/opt/x]}' >/etc/salt/minion.d/roots.conf",
    });
    const missing = await apply(host, { args: { minion_config: "file_roots: {base: [/opt/states]}" } });
    expect(missing).toMatchObject({
      exitCode: 2,
      failure: { message: expect.stringContaining("Set remote_state_tree to /opt/states") },
    });
    const overridden = await apply(host, { args: { minion_config: "file_roots: {base: [/srv/salt]}" } });
    expect(overridden).toMatchObject({ exitCode: 3, failure: { hint: expect.stringContaining("minion.d") } });
    await succeed(host);
  });
});

test("minion_id decides the match for one run, and layers merge with the first on top", async () => {
  await using host = await startIsolatedHost();
  const outcome = await succeed(host, {
    states: { "top.sls": "base: {'web-1': [app.init, nginx]}", "app/init.sls": show("'first'") },
    beside: { "base/app/init.sls": show("'second'"), "formula/init.sls": NOTHING },
    args: { minion_id: "web-1", local_state_tree: ["salt", { source: "base" }, { source: "formula", mount: "nginx" }] },
  });
  expect(outcome).toMatchObject({ shown: "first", sls: ["app.init", "nginx"], facts: { minionId: "web-1" } });
  expect((await succeed(host)).facts?.minionId).toBe("lab");
});

test("custom_state, the further words and the user's own output flags are honoured", async () => {
  await using host = await startIsolatedHost();
  const states = {
    "web.sls": show("pillar.a"),
    "db.sls": `${NOTHING}excluded:\n  test.fail_without_changes\n`,
    "other.sls": "{{ broken",
  };
  expect((await apply(host, { states })).failure).toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining("It has db, other, web"),
  });
  const outcome = await succeed(host, {
    states,
    args: {
      custom_state: "state.apply web, db",
      salt_call_args: `pillar='{"a": "b c"}' --out=yaml -l quiet`,
      cmd_args: `exclude="[{id: excluded}]"`,
    },
  });
  expect(outcome).toMatchObject({ shown: "b c", sls: ["web", "db"] });
  expect(outcome.log).toContain("    comment: b c\n");
  expect(outcome.log).not.toContain("[INFO");
  expect(await apply(host, { args: { salt_call_args: "id=$(hostname)" } })).toMatchObject({
    exitCode: 2,
    failure: { message: expect.stringContaining("would not be evaluated") },
  });
});

test("any name and any bytes arrive intact, in paths with spaces, quotes and $", async () => {
  await using host = await startIsolatedHost();
  const names = [
    "-rf",
    " spaced ",
    `q'"$(x)\`y\``,
    "back\\slash",
    "new\nline",
    "日本語 é",
    "*",
    `${"d".repeat(120)}/${"f".repeat(200)}`,
    "__proto__",
  ];
  const folder = folderWith({
    "outside/linked": "followed",
    "salt/.git/config": "x",
    "salt/.DS_Store": "x",
    "salt/run.sh": "#!/bin/sh",
  });
  chmodSync(join(folder, "salt/run.sh"), 0o700);
  mkdirSync(join(folder, "salt/empty"));
  symlinkSync("../outside", join(folder, "salt/link"));
  const states = tree(
    NOTHING,
    Object.fromEntries(names.map((name) => [name, Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))])),
  );
  const odd = `/opt/a b'"$HOME&|(x)`;
  const args = {
    remote_state_tree: `${odd}/states`,
    remote_pillar_roots: `${odd}/pillar`,
    temp_config_dir: `${odd} tmp`,
  };
  const listing = `find -L . -name .git -prune -o -type f ! -name .DS_Store -exec sha256sum {} + -o -type d -empty -print | LC_ALL=C sort; find -L . -type f -perm -100`;

  for (const main of [NOTHING, `${NOTHING}# edited\n`]) {
    await succeed(host, { folder, states: { ...states, "main.sls": main }, pillar: tree("a: 1"), args });
    expect(await host.exec(`cd /opt/a*x\\)/states; test ! -e .git; ${listing}`)).toBe(
      (await execa("sh", ["-c", listing], { cwd: join(folder, "salt") })).stdout,
    );
  }
  await succeed(host, { folder, states: tree(command("dry", "true")), args, flags: ["--dry-run"] });
});

test("an archive's roots are found and shown", async () => {
  await using host = await startIsolatedHost();
  const folder = folderWith();
  writeFiles(join(folder, "infra-main/salt"), tree(show("pillar.word")));
  writeFiles(join(folder, "infra-main/pillar"), tree("word: packed"));
  await execa("tar", ["-czf", "infra.tar.gz", "infra-main"], { cwd: folder });
  const outcome = await succeed(host, {
    folder,
    args: { local_state_tree: "infra.tar.gz", local_pillar_roots: "infra.tar.gz" },
  });
  expect(outcome.shown).toBe("packed");
  expect(outcome.log).toContain("Found the states in infra-main/salt/");
});

describe("files, before and after", () => {
  test("run in order, as the login user", async () => {
    await using host = await startIsolatedHost();
    const folder = folderWith({ "tool.sh": "#!/bin/sh\necho tool", "conf/a": "a", "conf/.hidden": "h" });
    chmodSync(join(folder, "tool.sh"), 0o755);
    const outcome = await succeed(host, {
      folder,
      states: tree(command("middle", "echo salt >>/home/ops/order")),
      args: {
        files: [
          { source: "tool.sh", destination: "~/bin/" },
          { source: "conf", destination: "/tmp" },
          { source: "conf/", destination: "flat" },
          { content: "text", destination: "/tmp/a b" },
        ],
        before: ["bin/tool.sh >order", "cd /tmp/conf", "cat a .hidden ~/flat/a '/tmp/a b' >>~/order; echo >>~/order"],
        after: ["id -un >>order", "echo visible"],
      },
    });
    expect(await host.exec("cat /home/ops/order; stat -c '%U %a' /tmp/conf/a /tmp")).toBe(
      "tool\nahatext\nsalt\nops\nops 644\nroot 1777",
    );
    expect(outcome.log).toContain("$ echo visible\nvisible\n");
  });

  test("stop the run at any exit code that is not 0", async () => {
    await using host = await startIsolatedHost();
    const states = tree(command("applied", "touch /tmp/applied"));
    const before = await apply(host, { states, args: { before: ["sh -c 'exit 9'\ntrue", "touch /tmp/next"] } });
    expect(before).toMatchObject({
      exitCode: 3,
      failure: { code: "before", message: expect.stringContaining("exit code 9") },
    });
    expect(
      (await apply(host, { states, args: { files: [{ content: "x", destination: "/etc/denied" }] } })).failure,
    ).toMatchObject({ code: "before", detail: expect.stringContaining("denied") });
    await apply(host, { states: tree(command("fails", "false")), args: { after: "touch /tmp/next" } });
    expect(await host.exec("ls /tmp")).not.toMatch(/next|applied/);
    expect(await apply(host, { states, args: { after: ["false", "true"] } })).toMatchObject({
      status: "failed",
      exitCode: 1,
      failure: { code: "after" },
      counts: { changed: 1 },
    });
  });
});
