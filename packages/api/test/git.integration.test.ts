import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { makeCertificate } from "@salt/lab";
import { execa } from "execa";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "./client.ts";
import { type Person, refusedWith, topFor, unique } from "./console.ts";
import { type Fleet, rolloutEnded, startFleet, until } from "./fleet.ts";

let fleet: Fleet, admin: Person;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  await fleet.site.startWorker();
  return () => fleet[Symbol.asyncDispose]();
});

const COMMIT =
  "git add -A && git -c user.name=test -c user.email=test@example.com commit -qm change && git rev-parse HEAD";

test("a source over SSH is a layer that syncs by button, webhook and schedule, and each run records its commit", async () => {
  const { host } = fleet;
  const { user, port, host_key: hostKey, private_key: privateKey } = host.connection;
  const repository = `${host.scratch}/formula`;
  const change = (shell: string) =>
    host.exec(`cd ${repository} && chown -R "$(id -u)" . && ${shell} && ${COMMIT} && chown -R ${user} .`);
  const release = (text: string) =>
    change(
      `printf 'write:\\n  file.managed:\\n    - name: ${host.scratch}/release\\n    - contents: ${text}\\n' >web/init.sls`,
    );
  await host.exec(
    `mkdir -p ${repository}/web && git init -qb main ${repository} && echo '* export-ignore' >${repository}/web/.gitattributes`,
  );
  const first = await release("one");

  const { id: credentialId } = await admin.api.credentials.create.mutate({ name: "deploy key", privateKey });
  const url = `ssh://${user}@127.0.0.1:${port}${repository}`;
  const otherKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB";
  const { id, webhookSecret } = await admin.api.git.create.mutate({
    name: "web",
    url,
    ref: "main",
    folder: "./web/",
    credentialId,
    hostKey: otherKey,
  });
  await expect(admin.api.git.sync.mutate({ id })).rejects.toThrow("Host key verification failed");
  const operator = await fleet.site.invite(admin, "operator");
  await expect(operator.api.git.update.mutate({ id, hostKey })).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  await expect(operator.api.git.create.mutate({ name: "theirs", url, credentialId, hostKey })).rejects.toMatchObject(
    refusedWith("FORBIDDEN"),
  );
  await admin.api.git.update.mutate({ id, hostKey });
  const { bundleId } = await operator.api.git.sync.mutate({ id });

  const local_state_tree = [await admin.bundle({ "top.sls": topFor("web") }), { source: bundleId, mount: "web" }];
  const { id: configurationId } = await admin.api.configurations.create.mutate({
    name: "site",
    content: { arguments: { ...host.arguments, local_state_tree } },
  });
  const { ids: hostIds } = await fleet.addHosts(1, { configurationId });
  const run = await admin.run({ hostIds });
  expect(run).toMatchObject({ status: "succeeded", commits: [{ name: "web", commit: first }] });

  await change("echo elsewhere >README");
  expect(await admin.api.git.sync.mutate({ id })).toMatchObject({ changed: false, configurations: [] });

  const second = await release("two");
  const { webhookUrl } = (await admin.api.git.list.query())[0]!;
  const push = async (secret: string) => {
    const headers = { "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update("{}").digest("hex")}` };
    return (await new Client(fleet.site.url).fetch(webhookUrl, { method: "POST", headers, body: "{}" })).status;
  };
  const replaced = await operator.api.git.replaceSecret.mutate({ id });
  expect([await push("a guess"), await push(webhookSecret), await push(replaced.webhookSecret)]).toEqual([
    401, 401, 202,
  ]);
  const latest = () => admin.api.configurations.get.query({ id: configurationId });
  await until(async () => (await latest()).latest === 2);
  expect((await latest()).version).toMatchObject({
    authorName: "Webhook of web",
    note: `web at ${second.slice(0, 12)}`,
  });

  const third = await release("three");
  const schedule = await admin.api.schedules.create.mutate({
    name: "nightly",
    configurationId,
    cron: "0 0 1 1 *",
    mode: "apply",
  });
  const fire = () => fleet.site.app.db.schedule.update({ where: schedule, data: { nextAt: new Date(0) } });
  await fire();
  const { runs } = await rolloutEnded(admin, await until(async () => (await admin.api.rollouts.list.query()).items[0]));
  expect((await admin.api.runs.get.query({ id: runs[0]!.id })).commits).toMatchObject([{ commit: third }]);
  expect(await host.readFile(`${host.scratch}/release`)).toBe("three\n");
  expect((await admin.api.runs.get.query({ id: run.id })).commits).toMatchObject([{ commit: first }]);

  await admin.api.git.update.mutate({ id, ref: "gone" });
  await fire();
  expect(await until(async () => (await admin.api.schedules.list.query())[0]!.lastProblem)).toMatch(
    /web could not be synced.*gone/,
  );
  expect((await admin.api.rollouts.list.query()).items).toHaveLength(1);
  await expect(admin.api.credentials.remove.mutate({ id: credentialId })).rejects.toThrow("web uses this credential");
});

test("a source over HTTPS sends its token, checks the certificate, and refuses what would be incomplete", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "salt-console-test-"));
  const shell = execa({ cwd: folder.path, shell: true });
  await using certificate = await makeCertificate("DNS:localhost");
  await shell(`git init -q repo && cd repo && mkdir pillar && echo 'a: 1' >pillar/top.sls && ${COMMIT}`);
  await shell(
    `cd repo && mkdir vendor && git update-index --add --cacheinfo 160000,${"1".repeat(40)},vendor && ${COMMIT}`,
  );
  const { key, cert } = certificate;
  const server = createServer({ key, cert }, (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa("robot:token-s3cr3t")}`)
      return void response.writeHead(403).end();
    const { pathname: PATH_INFO, search } = new URL(request.url!, "https://localhost");
    const cgi = {
      PATH_INFO,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
    };
    const env = { ...cgi, GIT_PROJECT_ROOT: folder.path, GIT_HTTP_EXPORT_ALL: "1" };
    void buffer(request).then(async (input) => {
      const { stdout } = await execa("git", ["http-backend"], {
        env,
        input,
        encoding: "latin1",
        stripFinalNewline: false,
      });
      const body = Buffer.from(stdout.slice(stdout.indexOf("\r\n\r\n") + 4), "latin1");
      response.writeHead(200, { "content-type": /Content-Type: (\S+)/.exec(stdout)![1] }).end(body);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });

  const { id: credentialId } = await admin.api.credentials.create.mutate({ name: "token", password: "token-s3cr3t" });
  const url = `https://localhost:${(server.address() as AddressInfo).port}/repo`;
  const { id } = await admin.api.git.create.mutate({ name: "pillar", url, credentialId, username: "robot" });
  const syncWith = async (change: object) => {
    await admin.api.git.update.mutate({ id, ...change });
    return admin.api.git.sync.mutate({ id });
  };
  await expect(syncWith({})).rejects.toThrow(/certificate/);
  vi.stubEnv("GIT_SSL_CAINFO", certificate.path);
  await expect(syncWith({})).rejects.toThrow("vendor is a submodule");
  await expect(syncWith({ folder: "missing" })).rejects.toThrow("has no folder missing");
  const { bundleId } = await syncWith({ folder: "pillar" });
  expect((await admin.api.bundles.file.query({ id: bundleId, path: "top.sls" })).text).toBe("a: 1\n");
  await expect(syncWith({ username: "other" })).rejects.toThrow("403");
  expect(admin.heard + (await fleet.site.postgres.dump()) + fleet.site.logged.join()).not.toContain("s3cr3t");
});

// Saving fetches nothing.
test.each([
  "/etc",
  "file:///etc",
  "ext::sh -c id",
  "git://example.invalid/repo",
  "http://example.invalid/repo",
  "ssh://-oProxyCommand=id/repo",
  "--upload-pack=id",
  "https://user:password@example.invalid/repo",
  "https://169.254.0.1/repo",
])("the address %s is refused", async (url) => {
  await expect(admin.api.git.create.mutate({ name: unique("bad"), url })).rejects.toThrow(/^url: /);
});
