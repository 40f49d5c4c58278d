import { randomBytes } from "node:crypto";
import { startIsolatedHost } from "@salt/lab";
import { describe, expect, test } from "vitest";
import { apply, command, gate, NOTHING, show, startApply, succeed, TOP, tree } from "./command.ts";

const inputs = tree(show("[pillar.get('word', '-'), grains.get('word', '-'), opts.get('word', '-')] | join(' ')"));
const given = { pillar: tree("word: pillar"), args: { grains: { word: "grain" }, minion_config: "word: config\n" } };

describe("what is applied is what was uploaded", () => {
  test("edits on the host are undone and kept as a dated copy, and only what differs is sent", async () => {
    await using host = await startIsolatedHost();
    const states = tree(show("salt['cp.list_master']() | join(' ')"), { big: randomBytes(1_000_000), mode: "x" });
    await succeed(host, { states });
    await host.exec(
      "cd /srv/salt; touch -r main.sls /tmp/then; echo edited >main.sls; touch -r /tmp/then main.sls; echo x >extra; chmod 666 mode",
    );

    const outcome = await succeed(host, { states });
    expect(outcome.shown).toBe("big main.sls mode top.sls");
    expect(outcome.log).toMatch(/Sending 2 of 4 files[^]*kept as \/srv\/salt.saved-\d{8}T\d{6}Z/);
    expect(await host.exec("cat /srv/salt.saved-*/main.sls; stat -c %a /srv/salt/mode")).toBe("edited\n644");
    await succeed(host, { states: { ...states, "main.sls": NOTHING } });
    expect((await host.exec("ls /srv")).split("\n")).toHaveLength(2);
  });

  test.each(["/tmp/salt", "/srv/stage"])(
    "after an edit staged in %s, the states are open to all and the pillar to none",
    async (temp_config_dir) => {
      await using host = await startIsolatedHost();
      for (const edited of ["one", "two"]) {
        const files = tree(NOTHING, { "kept/file": "", edited });
        await succeed(host, { states: files, pillar: files, args: { temp_config_dir } });
      }
      expect(
        await host.exec(
          "cd /srv; stat -c %a salt salt/kept salt/kept/file salt/edited pillar pillar/kept pillar/kept/file pillar/edited | xargs; ls | xargs; cat */edited",
        ),
      ).toBe("755 755 644 644 700 700 600 600\npillar salt\ntwotwo");
    },
  );

  test("an edit by a before command is undone too", async () => {
    await using host = await startIsolatedHost();
    await succeed(host);
    expect(
      (await succeed(host, { args: { before: "echo '{{ broken' | sudo tee /srv/salt/main.sls" } })).counts.unchanged,
    ).toBe(1);
  });

  test("what we placed for an earlier run is hidden from one that has none, and is not deleted", async () => {
    await using host = await startIsolatedHost();
    expect((await succeed(host, { states: inputs, ...given })).shown).toBe("pillar grain config");
    await host.exec("echo 'more: 1' | tee -a /etc/salt/grains /srv/pillar/main.sls");
    expect((await succeed(host, { states: inputs })).shown).toBe("- - -");
    expect((await succeed(host, { states: inputs, flags: ["--dry-run"] })).shown).toBe("- - -");
    expect(await host.exec("cat /etc/salt/minion; head -qn1 /etc/salt/grains; ls /srv/pillar")).toBe(
      "word: config\nword: grain\nmain.sls\ntop.sls",
    );
  });

  test("a grain that a state sets is kept, though the run read a private config", async () => {
    await using host = await startIsolatedHost();
    await succeed(host, { args: { grains: { word: "grain" } } });
    expect((await succeed(host, { states: inputs })).shown).toBe("- - -");
    await succeed(host, { states: tree("word:\n  grains.present:\n    - value: set\n") });
    expect((await succeed(host, { states: inputs })).shown).toBe("- set -");
  });

  test("what someone else placed stays in use, and is kept as a dated copy when replaced", async () => {
    await using host = await startIsolatedHost({
      setup: `mkdir -p /etc/salt /srv/pillar /srv/salt; printf %s "${TOP}" >/srv/pillar/top.sls; echo 'word: theirs' | tee /etc/salt/minion /etc/salt/grains /srv/pillar/main.sls /srv/salt/old.sls`,
    });
    const theirs = await succeed(host, { states: inputs });
    expect(theirs).toMatchObject({ shown: "theirs theirs theirs", facts: { unversionedInputs: ["/srv/pillar"] } });
    await succeed(host, { states: inputs, ...given });
    await succeed(host, {
      states: inputs,
      ...given,
      args: { grains: { word: "other" }, minion_config: "word: other\n" },
    });
    expect(await host.exec("cat /etc/salt/*.saved-* /srv/pillar.saved-*/main.sls /srv/salt.saved-*/old.sls")).toBe(
      Array(4).fill("word: theirs").join("\n"),
    );
  });
});

test("a folder that is no Salt tree, a symlink, a mount point and a system path are refused", async () => {
  await using host = await startIsolatedHost({
    setup:
      "mkdir /opt/data /opt/mounted /opt/real; echo precious >/opt/data/file; mount -t tmpfs none /opt/mounted; ln -s real /opt/link; ln -s /usr /opt/sys" +
      "; mkdir -p '/opt/a b/inner'; mount -t tmpfs none '/opt/a b/inner'",
  });
  const reasons = {
    "/opt/data": "no .sls files",
    "/opt/link": "symlink",
    "/opt/mounted": "mount point",
    "/opt/a b": "mount point",
    "/opt/sys/share": "system",
    "/opt/data/file": "is a file",
  };
  for (const [remote_state_tree, reason] of Object.entries(reasons)) {
    expect(await apply(host, { args: { remote_state_tree } })).toMatchObject({
      exitCode: 3,
      failure: { message: expect.stringContaining(reason) },
    });
  }
  expect(await apply(host, { args: { remote_state_tree: "/etc/" } })).toMatchObject({ exitCode: 2 });
  expect(await host.readFile("/opt/data/file")).toBe("precious\n");
});

describe("a dry run", () => {
  const SNAPSHOT =
    "find /srv /etc /opt/*.txt /tmp /var/cache /var/lib/salt* /var/log /run/salt /home /root -xdev ! -type d ! -name lastlog -printf '%p %s %T@\\n' -o -print 2>/dev/null | sort";
  const scenario = {
    states: {
      ...inputs,
      "main.sls": `${String(inputs["main.sls"])}/opt/due.txt:\n  file.managed:\n    - contents: {{ grains.custom }}\n`,
      "_grains/g.py": "def g():\n    return {'custom': 1}\n",
    },
    pillar: given.pillar,
    args: {
      ...given.args,
      files: [{ content: "x", destination: "/tmp/file" }],
      before: "touch /tmp/before",
      after: "touch /tmp/after",
    },
  };

  test.each(["a fresh host", "a host that holds another version"])(
    "changes nothing on %s, and sees the new files",
    async (kind) => {
      await using host = await startIsolatedHost();
      if (kind !== "a fresh host")
        await succeed(host, {
          pillar: tree("word: old"),
          args: { grains: { word: "old" }, minion_config: "word: old\n" },
        });
      const before = await host.exec(SNAPSHOT);
      expect(await succeed(host, { ...scenario, flags: ["--dry-run"] })).toMatchObject({
        dryRun: true,
        shown: "pillar grain config",
        counts: { pending: 1 },
      });
      expect(
        await succeed(host, { ...scenario, args: { ...scenario.args, salt_call_args: "test=True" } }),
      ).toMatchObject({ dryRun: true });
      expect(await host.exec(SNAPSHOT)).toBe(before);
    },
  );

  test("refuses test=False, and a host's own test: True is not taken for success", async () => {
    await using host = await startIsolatedHost({ setup: "mkdir -p /etc/salt; echo 'test: True' >/etc/salt/minion" });
    expect(await apply(host, { args: { salt_call_args: "test=False" }, flags: ["--dry-run"] })).toMatchObject({
      exitCode: 2,
    });
    expect((await apply(host)).failure?.message).toContain("test: True");
  });
});

describe("secrets", () => {
  test("are masked in every form, and ordinary values are not", async () => {
    await using host = await startIsolatedHost();
    const pemLines = [1, 2, 3].map(() => randomBytes(48).toString("base64"));
    const pillar = tree(`
db:
  password: {{ ('made-by-' ~ 'jinja-"é-x') | json }}
  port: 5432
  package: postgresql-server
  url: postgres://app:inside-the-url@db/app
  password_file: /etc/app/password
  pin_secret: k9z
  api_token: {{ ('a long token with spaces ' * 6 ~ 'and-its-end') | json }}
tls: |
  -----BEGIN PRIVATE KEY-----
  ${pemLines.join("\n  ")}
  -----END PRIVATE KEY-----
`);
    const states = tree(`
/tmp/app.json:
  file.serialize:
    - dataset_pillar: db
    - serializer: json
/tmp/empty:
  file.managed:
    - contents: empty
rewrite:
  file.managed:
    - name: /tmp/empty
    - contents: {{ (pillar.tls ~ (pillar.db | yaml(False))) | json }}
{{ ('echo ' ~ pillar.db.url ~ ' k9z-elsewhere') | json }}:
  cmd.run
${command("both", `cat /tmp/app.json; echo ${host.password} on-the-command-line`)}`);
    const args = { log_level: "debug", salt_call_args: `pillar='{"extra": {"token": "on-the-command-line"}}'` };
    const outcome = await succeed(host, { states, pillar, args, connection: { sudo_password: host.password } });

    const everything = outcome.log + outcome.json;
    for (const secret of [
      "made-by-jinja",
      "inside-the-url",
      "token with spaces",
      "and-its-end",
      "on-the-command-line",
      host.password,
      ...pemLines,
    ]) {
      expect(
        everything.split("\n").filter((line) => line.includes(secret)),
        secret,
      ).toEqual([]);
    }
    expect(everything).not.toMatch(/pin_secret\W+k9z/);
    for (const ordinary of [
      "5432",
      "postgresql-server",
      "/etc/app/password",
      "k9z-elsewhere",
      "postgres://app:********@db/app",
    ]) {
      expect(outcome.log).toContain(ordinary);
    }
    expect(outcome.counts.changed).toBe(5);
    expect(await host.readFile("/tmp/app.json")).toContain("made-by-jinja");
  });

  test("are on no command line, readable by no other account, and gone afterwards without keep_pillar", async () => {
    await using host = await startIsolatedHost();
    const scenario = {
      states: tree(
        `${show("pillar.password | length ~ ' ' ~ pillar.extra | length")}uses:\n  test.nop:\n    - value: {{ pillar.password }} {{ pillar.extra }}\n`,
      ),
      pillar: tree("password: planted-in-pillar"),
    };
    const args = {
      salt_call_args: `pillar='{"extra": "planted as argument"}' --out-file=/tmp/report`,
      after: "true planted-in-command",
    };
    const search =
      "grep -r -l -s planted /srv /tmp /etc/salt /var/cache/salt /var/log/salt /var/lib/salt-console-host /home || true";

    const held = gate(host);
    const running = startApply(host, {
      ...scenario,
      states: tree(String(scenario.states["main.sls"]) + held.state),
      args,
    });
    await held.reached();
    expect(await host.exec("cat /proc/[0-9]*/cmdline /proc/[0-9]*/environ | grep -a -c 'plant[e]d' || true")).toBe("0");
    expect(await host.exec(`su plain -c '${search}'`)).toBe("");
    await held.open();
    expect((await running.finish()).shown).toBe("17 19");
    expect(await host.exec(search)).toBe("/srv/pillar/main.sls");
    expect(await host.exec("stat -c %a /srv/pillar /srv/pillar/main.sls /tmp/report")).toBe("700\n600\n600");

    expect((await succeed(host, { ...scenario, args: { ...args, keep_pillar: false } })).shown).toBe("17 19");
    expect(await host.exec(search)).toBe("");
  });
});
