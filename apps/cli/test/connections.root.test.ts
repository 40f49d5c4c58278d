import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkConnection, testConnection, valueOrThrow } from "@salt/core";
import { ensureKey, type IsolatedHost, startIsolatedHost, startLink } from "@salt/lab";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { apply, eventually, folderWith, startApply, succeed, writeFiles } from "./command.ts";

/** Logs in as a run does, without the second that Salt takes. */
function logIn(host: Pick<IsolatedHost, "connection">, changes: Record<string, unknown> = {}) {
  return testConnection(valueOrThrow(checkConnection({ ...host.connection, ...changes })));
}

const authorize = (host: IsolatedHost, line: string) => host.exec(`echo '${line}' >>/etc/lab/login_key.pub`);

async function startAgent(folder: string, ...keys: string[]) {
  const socket = join(folder, "agent");
  const agent = execa("ssh-agent", ["-D", "-a", socket], { reject: false });
  onTestFinished(async () => {
    agent.kill();
    await agent;
  });
  await eventually(() => execa("ssh-add", keys, { env: { SSH_AUTH_SOCK: socket } }));
  return { SSH_AUTH_SOCK: socket };
}

describe("logging in", () => {
  test.each([
    ["password", "PasswordAuthentication yes"],
    ["keyboard-interactive", "KbdInteractiveAuthentication yes"],
  ])("by %s", async (_, setting) => {
    await using host = await startIsolatedHost({ sshd: [setting] });
    await succeed(host, { connection: { private_key: null, password: host.password } });
    expect(await logIn(host, { private_key: null, password: "wrong-password" })).toMatchObject({
      failure: { code: "login" },
    });
  });

  test("with a key and a password, when the server wants both", async () => {
    await using host = await startIsolatedHost({
      sshd: ["PasswordAuthentication yes", "AuthenticationMethods password,publickey"],
    });
    expect(await logIn(host, { password: host.password })).toMatchObject({
      ok: true,
      privilege: "sudo",
      saltVersion: expect.stringMatching(/^3008/),
    });
  });

  test("with a key in each format that OpenSSH and PuTTY save", async () => {
    await using host = await startIsolatedHost();
    const folder = folderWith({ phrase: "open sesame" });
    for (const [type, formats] of Object.entries({
      ed25519: ["RFC4716"],
      ecdsa: ["RFC4716", "PEM", "PKCS8"],
      rsa: ["RFC4716", "PEM", "PKCS8"],
    })) {
      const plain = await ensureKey(folder, type, ["-t", type, ...(type === "rsa" ? ["-b", "2048"] : [])]);
      await authorize(host, plain.publicKey);
      const saved: [name: string, text: string, passphrase: string][] = [];
      for (const passphrase of ["", "open sesame"]) {
        for (const format of formats) {
          await execa("cp", [plain.path, `${plain.path}.copy`]);
          await execa("ssh-keygen", ["-p", "-a", "1", "-N", passphrase, "-m", format, "-f", `${plain.path}.copy`]);
          saved.push([format, readFileSync(`${plain.path}.copy`, "utf8"), passphrase]);
        }
        for (const version of passphrase ? [2] : [2, 3]) {
          const locked = passphrase ? ["--new-passphrase", join(folder, "phrase")] : [];
          await execa("puttygen", [
            plain.path,
            "-o",
            `${plain.path}.ppk`,
            "--ppk-param",
            `version=${version}`,
            ...locked,
          ]);
          saved.push([`PuTTY ${version}`, readFileSync(`${plain.path}.ppk`, "utf8"), passphrase]);
        }
      }
      for (const [name, text, passphrase] of saved) {
        const label = `${type} ${name} ${passphrase}`;
        expect(await logIn(host, { private_key: text.replaceAll("\n", "\r\n"), passphrase }), label).toMatchObject({
          ok: true,
        });
        if (!passphrase) continue;
        expect(await logIn(host, { private_key: text }), label).toMatchObject({
          failure: { message: expect.stringContaining("Set passphrase") },
        });
        expect(await logIn(host, { private_key: text, passphrase: "not this one" }), label).toMatchObject({
          failure: { message: expect.stringContaining("can't be unlocked") },
        });
      }
    }

    await execa("puttygen", [
      join(folder, "ed25519"),
      "-o",
      join(folder, "v3.ppk"),
      "--new-passphrase",
      join(folder, "phrase"),
    ]);
    const refusal = async (key: string) =>
      ((await logIn(host, { private_key: key, passphrase: "open sesame" })) as { failure: { message: string } }).failure
        .message;
    expect(await refusal(readFileSync(join(folder, "v3.ppk"), "utf8"))).toContain("Convert it with: puttygen");
    expect(await refusal(host.connection.host_key)).toContain("is a public key");
    expect(await refusal("~/.ssh/id_ed25519")).toContain("private_key_file");
    expect(await logIn(host, { private_key: host.connection.private_key.trim().replaceAll("\n", " ") })).toMatchObject({
      ok: true,
    });
  });

  test.each(["ed25519", "ecdsa", "rsa"])("with an %s certificate, given or held by the agent", async (type) => {
    await using host = await startIsolatedHost();
    const folder = folderWith();
    const [authority, key] = await Promise.all([ensureKey(folder, "ca"), ensureKey(folder, "id", ["-t", type])]);
    await execa("ssh-keygen", ["-s", authority.path, "-I", "test", "-n", "ops", `${key.path}.pub`]);
    await authorize(host, `cert-authority ${authority.publicKey}`);
    const certificate = readFileSync(`${key.path}-cert.pub`, "utf8");

    expect(await logIn(host, { private_key: key.privateKey })).toMatchObject({ failure: { code: "login" } });
    expect(await logIn(host, { private_key: key.privateKey, certificate })).toMatchObject({ ok: true });
    expect(await logIn(host, { certificate })).toMatchObject({
      failure: { message: expect.stringContaining("another key") },
    });
    await succeed(host, { connection: { private_key: null }, env: await startAgent(folder, key.path) });
  });

  test("with the agent key that agent_identity names, among too many", async () => {
    await using host = await startIsolatedHost({ sshd: ["MaxAuthTries 2"] });
    const folder = folderWith();
    const keys = await Promise.all(["a", "b", "c", "right"].map((name) => ensureKey(folder, name)));
    await authorize(host, keys[3]!.publicKey);
    const env = await startAgent(folder, ...keys.map(({ path }) => path));
    expect((await apply(host, { env, connection: { private_key: null, timeout: 0.1 } })).failure?.code).toBe("login");
    await succeed(host, { env, connection: { private_key: null, agent_identity: keys[3]!.path } });
    expect(await apply(host, { env, connection: { private_key: null, agent: false } })).toMatchObject({ exitCode: 2 });
  });

  test("over IPv6", async () => {
    await using host = await startIsolatedHost({ sshd: ["ListenAddress ::1"] });
    expect(await logIn(host, { host: "[::1]" })).toEqual(expect.objectContaining({ ok: true }));
  });
});

describe("host keys", () => {
  const withKey = (type: string) => ({
    sshd: [`HostKey /etc/lab/${type}`],
    setup: `ssh-keygen -q -t ${type} -N '' -f /etc/lab/${type}`,
  });

  test.each(["rsa", "ecdsa"])("a pinned %s key is negotiated, though the server prefers another", async (type) => {
    await using host = await startIsolatedHost(withKey(type));
    expect(await logIn(host, { host_key: await host.readFile(`/etc/lab/${type}.pub`) })).toMatchObject({ ok: true });
  });

  test("a changed key stops the run at once, whatever the flags, and a hashed known_hosts is read", async () => {
    await using host = await startIsolatedHost();
    const folder = folderWith();
    const knownHosts = async (key: string) => {
      writeFiles(folder, { ".ssh/known_hosts": `# comment\n[127.0.0.1]:${host.connection.port} ${key}\n` });
      await execa("ssh-keygen", ["-H", "-f", join(folder, ".ssh/known_hosts")]);
    };
    await knownHosts((await ensureKey(folder, "other", ["-t", "ecdsa"])).publicKey);
    const changed = await apply(host, { folder, connection: { host_key: null }, flags: ["--accept-new-host-key"] });
    expect(changed).toMatchObject({
      exitCode: 3,
      failure: { code: "host_key_changed", hint: expect.stringContaining("ssh-keygen -R") },
    });
    expect(changed.log).not.toContain("Trying again");
    expect(await host.exec("ssh-keygen -l -f /etc/lab/host_key.pub")).toContain(changed.failure?.hostKey?.fingerprint);

    await knownHosts(host.connection.host_key);
    await succeed(host, { folder, connection: { host_key: null } });
  });

  test.each([
    ["ed25519", "ed25519", "-h -n 127.0.0.1", undefined],
    ["rsa", "ecdsa", "-h -n other,127.0.0.1", undefined],
    ["ecdsa", "rsa", "-h -n 127.0.0.1", undefined],
    ["ed25519", "ed25519", "-h -n other", "is for other"],
    ["ed25519", "ed25519", "-h -V 20200101:20200102", "has expired"],
  ])("a certificate from an %s authority for an %s key, signed with %s", async (authority, type, options, fault) => {
    const { sshd, setup } = withKey(type);
    await using host = await startIsolatedHost({
      sshd: [...sshd, `HostCertificate /etc/lab/${type}-cert.pub`],
      setup: `${setup}; cd /etc/lab; ssh-keygen -q -t ${authority} -N '' -f ca; ssh-keygen -q -s ca -I host ${options} ${type}.pub`,
    });
    const ca = await host.readFile("/etc/lab/ca.pub");
    expect(await logIn(host, { host_key: ca })).toMatchObject(
      fault ? { failure: { message: expect.stringContaining(fault) } } : { ok: true },
    );
    const stranger = await ensureKey(folderWith(), "stranger");
    expect(await logIn(host, { host_key: stranger.publicKey })).toMatchObject({
      failure: { code: "host_key_changed" },
    });
    if (authority === "rsa")
      await succeed(host, {
        connection: { host_key: null },
        beside: { ".ssh/known_hosts": `@cert-authority 127.0.0.* ${ca}` },
      });
  });
});

describe("a bastion", () => {
  const through = ({ connection }: Pick<IsolatedHost, "connection">) => ({
    bastion_host: connection.host,
    bastion_port: connection.port,
    bastion_user: "plain",
    bastion_private_key: connection.private_key,
    bastion_host_key: connection.host_key,
  });

  test("carries a run, and its key is checked too", async () => {
    await using bastion = await startIsolatedHost();
    await using host = await startIsolatedHost();
    await succeed(host, { connection: through(bastion) });
    expect(await logIn(host, { ...through(bastion), bastion_host_key: host.connection.host_key })).toMatchObject({
      failure: { code: "host_key_changed", hostKey: { hop: "bastion" } },
    });
    expect(await logIn(host, { ...through(bastion), bastion_host_key: null })).toMatchObject({
      failure: { code: "host_key_unknown" },
    });
    expect(await logIn(host, { ...through(bastion), host_key: bastion.connection.host_key })).toMatchObject({
      failure: { hostKey: { hop: "host" } },
    });
  });

  test("is logged in to once for many hosts, within its limits and theirs", async () => {
    await using bastion = await startIsolatedHost({ sshd: ["MaxStartups 1", "MaxSessions 1"] });
    await using host = await startIsolatedHost({ withoutSalt: true });
    await using link = await startLink(bastion.connection.port);
    const results = await Promise.all(
      Array.from({ length: 30 }, () => logIn(host, { ...through(bastion), bastion_port: link.port })),
    );
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    expect(link.connections).toBe(1);
  });

  test("that does not forward says so", async () => {
    await using bastion = await startIsolatedHost({ sshd: ["AllowTcpForwarding no"] });
    expect(await logIn(bastion, through(bastion))).toMatchObject({
      failure: { hint: expect.stringContaining("AllowTcpForwarding") },
    });
  });
});

describe("a host that can't be reached", () => {
  test("has a message and a next step for each cause", async () => {
    await using host = await startIsolatedHost();
    const closed = await startLink(host.connection.port);
    await closed[Symbol.asyncDispose]();
    // A label of over 63 characters is refused by the resolver itself, so no query leaves this machine.
    const causes = [{ host: `${"x".repeat(64)}.invalid` }, { port: closed.port }, { user: "stranger" }];
    const outcomes = await Promise.all(causes.map((cause) => apply(host, { connection: { ...cause, timeout: 1 } })));
    expect(outcomes).toMatchObject([
      { exitCode: 3, failure: { code: "dns", hint: expect.stringContaining("spelling") } },
      { exitCode: 3, failure: { code: "unreachable", message: expect.stringContaining("Connection refused") } },
      { exitCode: 3, failure: { code: "login", hint: expect.stringContaining("authorized_keys") } },
    ]);
  });

  test("is tried until it comes up, or until Ctrl-C", async () => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    link.cut();
    const [patient, impatient] = [1, 2].map(() => startApply(host, { connection: { port: link.port, timeout: "1m" } }));
    await Promise.all([patient!.logged("Trying again"), impatient!.logged("Trying again")]);
    impatient!.interrupt();
    expect(await impatient!.finish()).toMatchObject({ status: "cancelled", exitCode: 130 });
    link.restore();
    expect(await patient!.finish()).toMatchObject({ status: "succeeded" });
  });
});
