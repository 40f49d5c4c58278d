import { existsSync } from "node:fs";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addConfiguration, addHost, Client, topFor } from "@salt/api/testing";
import { startHost } from "@salt/lab";
import { saltConsole, startProcess } from "@salt/lab/console";
import { execa } from "execa";
import { expect, test } from "vitest";

const newFolder = () => mkdtempDisposable(join(tmpdir(), "salt-console-test-"));
const serve = (folder: string, ...more: string[]) =>
  startProcess(["serve", "--no-pages", "--port", "0", "--data-dir", folder, ...more]);

async function signInBy(link: string) {
  const client = new Client(new URL(link).origin);
  return Object.assign(client, { landing: (await client.fetch(link)).headers.get("location") });
}

test("the demo's link signs in once, its example runs, and its history is there after kill -9", async () => {
  await using folder = await newFolder();
  await using first = await serve(folder.path, "--demo");
  const visitor = await signInBy(first.link);
  expect(visitor.landing).toBe(`${visitor.url}/hosts`);
  expect((await (await signInBy(first.link)).api.account.me.query()).user).toBeNull();
  const hostIds = (await visitor.api.hosts.list.query()).items.map(({ id }) => id);
  const run = await visitor.run({ hostIds });
  expect(run.status).toBe("succeeded");
  await first.stop("SIGKILL");

  await using second = await serve(folder.path, "--demo");
  const returning = await signInBy(second.link);
  expect((await returning.ended(run.id)).output).toBe(run.output);
  expect(await returning.run({ hostIds })).toMatchObject({ status: "succeeded", counts: { changed: 0 } });
  expect(await second.stop("SIGTERM")).toMatchObject({ exitCode: 0, stdout: expect.not.stringContaining("\n") });
  expect(existsSync(join(folder.path, "postgres/postmaster.pid"))).toBe(false);
});

test("a token is made with or without a running console, and an exported version runs with apply", async () => {
  await using folder = await newFolder();
  await using host = await startHost();
  const dataDir = join(folder.path, "data");
  const admin = (...args: string[]) =>
    saltConsole(["admin", ...args, "--email", "admin@example.com", "--data-dir", dataDir]);
  const { stdout: token } = await admin("token");
  await using console = await serve(dataDir);
  expect(console.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/setup\?token=/);
  const client = new Client(new URL(console.link).origin, { authorization: `Bearer ${token}` });
  expect((await client.fetch("/api/health")).status).toBe(200);
  const { stdout: password } = await admin("reset");
  expect((await new Client(client.url).auth("/sign-in/email", { email: "admin@example.com", password })).status).toBe(
    200,
  );

  await addHost(client, host);
  const main = `write:\n  file.managed:\n    - name: ${host.scratch}/exported\n    - contents: {{ pillar.tree }} {{ pillar.value }}\n`;
  const local_pillar_roots = await client.bundle({ "top.sls": topFor("data"), "data.sls": "tree: from" });
  const content = { arguments: { ...host.arguments, local_pillar_roots }, pillar: { value: "it's $HOME" } };
  const { version } = await addConfiguration(client, { "main.sls": main }, content);
  const archive = await (await client.fetch(`/api/versions/${version.id}/export?pillar=1`)).bytes();
  await execa("tar", ["-xz", "--strip-components=1"], { cwd: folder.path, input: archive });
  const file = join(folder.path, "salt-console.yaml");
  await writeFile(
    file,
    (await readFile(file, "utf8")).replace(/^connection:[^]*/m, `connection: ${JSON.stringify(host.connection)}`),
  );
  expect(await saltConsole(["apply", file], { env: { HOME: folder.path } })).toMatchObject({ exitCode: 0 });
  expect(await host.readFile(`${host.scratch}/exported`)).toBe("from it's $HOME\n");

  const refusals = await Promise.all([
    saltConsole(["serve", "--no-pages", "--port", "0", "--data-dir", dataDir]),
    saltConsole(["serve", "--no-pages", "--port", new URL(client.url).port, "--data-dir", dataDir]),
    saltConsole(["serve", "--data-dir", dataDir], { env: { SALT_CONSOLE_URL: "https://example.com/salt" } }),
  ]);
  expect(refusals).toMatchObject([
    { exitCode: 1, stderr: expect.stringContaining("Another Salt Console is using") },
    { exitCode: 1, stderr: expect.stringContaining("--port") },
    { exitCode: 2, stderr: expect.stringContaining("SALT_CONSOLE_URL: must have no path") },
  ]);
  await console.stop("SIGTERM");
  expect((await saltConsole(["serve", "--demo", "--port", "0", "--no-pages", "--data-dir", dataDir])).stderr).toContain(
    "in real use",
  );
});
