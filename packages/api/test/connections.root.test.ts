import { execFileSync } from "node:child_process";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureKey, INSTALL_SALT, startIsolatedHost } from "@salt/lab";
import { beforeAll, expect, test } from "vitest";
import { addConfiguration, addHost, type Person, startConsole, unique } from "./console.ts";

let admin: Person;
const STATES = { "main.sls": "who:\n  cmd.run:\n    - name: id -un > /tmp/who\n" };

beforeAll(async () => {
  const site = await startConsole();
  await site.startWorker();
  admin = site.admin;
  return () => site[Symbol.asyncDispose]();
});

/** For the user `guarded`, locked with "a passphrase". */
async function makeCertifiedKey() {
  await using folder = await mkdtempDisposable(join(tmpdir(), "salt-console-keys-"));
  const authority = await ensureKey(folder.path, "ca");
  const { path, privateKey } = await ensureKey(folder.path, "key", ["-N", "a passphrase"]);
  execFileSync("ssh-keygen", ["-q", "-s", authority.path, "-I", "test", "-n", "guarded", `${path}.pub`]);
  return { authority: authority.publicKey, privateKey, certificate: await readFile(`${path}-cert.pub`, "utf8") };
}

test("a certificate and a sudo password work through a bastion with a password, once both keys are approved", async () => {
  const { authority, ...key } = await makeCertifiedKey();
  await using bastion = await startIsolatedHost({ withoutSalt: true, sshd: ["PasswordAuthentication yes"] });
  await using host = await startIsolatedHost({
    sshd: ["TrustedUserCAKeys /etc/ca.pub"],
    setup: `echo '${authority}' >/etc/ca.pub`,
  });

  const parts = { ...key, sudoPassword: host.password };
  await expect(admin.api.credentials.create.mutate({ name: "locked", ...parts })).rejects.toThrow(/passphrase/);
  const login = await admin.api.credentials.create.mutate({
    name: "certificate",
    ...parts,
    passphrase: "a passphrase",
  });
  const jump = await admin.api.credentials.create.mutate({ name: "jump", password: bastion.password });
  const id = await addHost(admin, host, {
    user: "guarded",
    credentialId: login.id,
    hostKey: null,
    bastion: { address: bastion.connection.host, port: bastion.connection.port, user: "plain", credentialId: jump.id },
  });
  for (const hop of ["bastion", "host"]) {
    expect(await admin.api.hosts.test.mutate({ id })).toMatchObject({ failure: { code: "host_key_unknown" } });
    const { pendingKey } = await admin.api.hosts.get.query({ id });
    expect(pendingKey?.hop).toBe(hop);
    await admin.api.hosts.approveKey.mutate({ id, fingerprint: pendingKey!.fingerprint });
  }
  const { id: configurationId } = await addConfiguration(admin, STATES);
  expect(await admin.run({ hostIds: [id], configurationId })).toMatchObject({ status: "succeeded" });
  expect(await host.exec("cat /tmp/who")).toBe("root");
});

test("Git over SSH logs in with a password, or with a locked key and its certificate", async () => {
  const { authority, ...key } = await makeCertifiedKey();
  await using host = await startIsolatedHost({
    withoutSalt: true,
    sshd: ["TrustedUserCAKeys /etc/ca.pub", "PasswordAuthentication yes"],
    setup: `echo '${authority}' >/etc/ca.pub`,
  });
  const commit = await host.exec(
    `git init -q /srv/states && cd /srv/states && touch top.sls && git add . &&
     git -c user.name=test -c user.email=test@example.com commit -qm first && git rev-parse HEAD && chown -R guarded .`,
  );
  const { port, host_key: hostKey } = host.connection;
  const syncWith = async (login: object) => {
    const name = unique("login");
    const { id: credentialId } = await admin.api.credentials.create.mutate({ name, ...login });
    const url = `ssh://guarded@127.0.0.1:${port}/srv/states`;
    return admin.api.git.sync.mutate(await admin.api.git.create.mutate({ name, url, credentialId, hostKey }));
  };
  const locked = { ...key, passphrase: "a passphrase" };
  for (const login of [{ password: host.password }, locked]) expect(await syncWith(login)).toMatchObject({ commit });
  for (const login of [{ password: "wrong" }, { ...locked, certificate: null }])
    await expect(syncWith(login)).rejects.toThrow("Permission denied");
});

test("installing a pinned Salt prepares a host for its first dry run", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  const bootstrap_script = `#!/bin/sh\necho "$@" >/tmp/bootstrap-arguments\n${INSTALL_SALT}\n`;
  const { id: configurationId } = await addConfiguration(admin, STATES, {
    arguments: { bootstrap_script, skip_bootstrap: true },
  });
  const hostIds = [await addHost(admin, host, { configurationId })];
  expect((await admin.run({ hostIds, mode: "dry-run" })).status).toBe("failed");

  expect(await admin.run({ hostIds, mode: "install", saltVersion: "3008" })).toMatchObject({
    status: "succeeded",
    mode: "install",
  });
  expect(await host.exec("cat /tmp/bootstrap-arguments")).toMatch(/stable 3008$/);
  expect((await admin.api.hosts.get.query({ id: hostIds[0]! })).saltVersion).toMatch(/^3008/);
  expect(await admin.run({ hostIds, mode: "dry-run" })).toMatchObject({ status: "succeeded", counts: { pending: 1 } });
  expect(await host.exec("ls /tmp")).not.toContain("who");
});
