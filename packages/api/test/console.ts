import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { startTestPostgres } from "@salt/db/testing";
import type { TestHost } from "@salt/lab";
import { createLogger, openServices, startWorker, type WorkerOptions } from "@salt/runner";
import { createApp, createListener, type RouterInputs, type Settings, setupLink } from "../src/index.ts";
import type { Role } from "../src/roles.ts";
import { Client, type Files } from "./client.ts";

export const PASSWORD = "a long test password";

export const tokenIn = (link: string) => new URL(link).searchParams.get("token")!;
export const unique = (word: string) => `${word}-${randomUUID().slice(0, 8)}`;

/** A console on a PostgreSQL of its own, with nobody in it and no worker. */
export async function startEmptyConsole(settingsFor?: (url: string) => Promise<Partial<Settings>>) {
  const stack = new AsyncDisposableStack();
  const postgres = stack.use(await startTestPostgres());
  const logged: string[] = [];
  const log = createLogger("info", { write: (line) => logged.push(line) });
  const services = stack.use(await openServices({ url: postgres.url, dataFolder: postgres.folder }, log));
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  stack.defer(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const app = createApp(services, {
    publicUrl: url,
    trustedProxies: ["127.0.0.1"],
    ownPools: ["default"],
    ...(await settingsFor?.(url)),
  });
  server.on("request", createListener(app));

  const signIn = async (email: string, password = PASSWORD) => {
    const client = new Client(url);
    const { status, body } = await client.auth("/sign-in/email", { email, password });
    if (status !== 200) throw new Error(`Sign-in failed with ${status}: ${body.message}`);
    return Object.assign(client, { email, userId: body.user?.id as string });
  };
  const invite = async (admin: Client, role: Role, email = `${unique(role)}@example.com`) => {
    const token = tokenIn((await admin.api.invitations.create.mutate({ email, role })).url);
    await new Client(url).api.invitations.register.mutate({ token, name: role, password: PASSWORD });
    const person = await signIn(email);
    await person.api.invitations.accept.mutate({ token });
    return person;
  };
  return {
    url,
    app,
    postgres,
    logged,
    signIn,
    invite,
    startWorker: async (options: Partial<WorkerOptions> = {}) =>
      stack.use(
        await startWorker(services, { concurrency: 10, cacheFolder: join(postgres.folder, "cache"), ...options }),
      ),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

export type TestConsole = Awaited<ReturnType<typeof startConsole>>;
export type Person = TestConsole["admin"];

/** A console with its first admin signed in. */
export async function startConsole(settingsFor?: Parameters<typeof startEmptyConsole>[0]) {
  const console = await startEmptyConsole(settingsFor);
  const first = { email: "admin@example.com", name: "admin", password: PASSWORD, teamName: "Operations" };
  await new Client(console.url).api.account.setup.mutate({ ...first, token: tokenIn(setupLink(console.app)) });
  const admin = await console.signIn(first.email);
  const teamId = (await admin.api.teams.get.query()).id;

  /** Another team, and an admin who is in that team alone. */
  const addTeam = async () => {
    const founder = await console.signIn(first.email);
    const { id } = await founder.api.teams.create.mutate({ name: unique("team") });
    founder.headers["x-team-id"] = id;
    const outsider = await console.invite(founder, "admin");
    await outsider.api.members.remove.mutate({ userId: admin.userId });
    return Object.assign(outsider, { teamId: id });
  };
  return { ...console, admin, teamId, addTeam };
}

type HostInput = Partial<RouterInputs["hosts"]["create"]>;

export async function addHost(client: Client, { connection }: Pick<TestHost, "connection">, more: HostInput = {}) {
  const credential = await client.api.credentials.create.mutate({
    name: unique("key"),
    privateKey: connection.private_key,
  });
  const { host: address, port, user, host_key: hostKey } = connection;
  const host = { name: unique("host"), address, port, user, hostKey, credentialId: credential.id, ...more };
  return (await client.api.hosts.create.mutate(host)).id;
}

/** For tests with no worker, in which nothing connects. */
export async function addIdleHost(client: Client, more: HostInput = {}) {
  const credential = await client.api.credentials.create.mutate({ name: unique("login"), password: "never used" });
  const host = { name: unique("host"), address: `${unique("idle")}.invalid`, credentialId: credential.id, ...more };
  return (await client.api.hosts.create.mutate(host)).id;
}

type Content = RouterInputs["configurations"]["create"]["content"];

export const topFor = (...names: string[]) => `base:\n  '*':\n${names.map((name) => `    - ${name}\n`).join("")}`;

/** A configuration whose top file applies `main`. */
export async function addConfiguration(client: Client, files: Files, content: Partial<Content> = {}) {
  const local_state_tree = await client.bundle({ "top.sls": topFor("main"), ...files });
  const created = await client.api.configurations.create.mutate({
    name: unique("configuration"),
    content: { ...content, arguments: { ...content.arguments, local_state_tree } },
  });
  return { ...created, source: local_state_tree };
}

/** Saves a new version with these files changed. */
export async function editFiles(client: Client, id: string, files: Record<string, string | null>) {
  const { content, latest } = await client.api.configurations.get.query({ id });
  const changes = Object.entries(files).map(([path, text]) => ({ path, text }));
  const bundle = await client.api.bundles.edit.mutate({ id: content!.arguments.local_state_tree[0]!.source, changes });
  const edited = { ...content!, arguments: { ...content!.arguments, local_state_tree: bundle.id } };
  return (await client.api.configurations.save.mutate({ id, baseVersion: latest, content: edited })).version;
}

export const refusedWith = (code: string) => ({ data: { code } });
