import { type ArgumentsInput, readFolder } from "@salt/core";
import { StartupError } from "@salt/db";
import { storeBundle } from "@salt/runner";
import type { App } from "./app.ts";
import { lockPeople, makeFirstAdmin } from "./auth/people.ts";
import { appRouter } from "./routers/router.ts";
import { createCallerFactory } from "./trpc.ts";

const NAME = "demo";
const ADMIN = { email: "admin@example.com", name: "Demo admin" };

export interface DemoHost {
  connection: { host: string; port: number; user: string; private_key: string; host_key: string };
  arguments: Partial<ArgumentsInput>;
  stateTree: string;
  pillarTree: string;
}

/** Adds the demo's admin, host and example, keeping what an earlier demo left. Returns a link that signs in once. */
export async function prepareDemo(app: App, demo: DemoHost): Promise<string> {
  const { db } = app;
  const { user, team } = await db.$transaction(async (tx) => {
    await lockPeople(tx);
    const admin = await tx.user.findUnique({ where: { email: ADMIN.email } });
    if (!admin?.emailVerified && (await tx.user.count()) > 0) {
      throw new StartupError(
        "This console is in real use, and the demo would add an admin to it. Give the demo a --data-dir of its own.",
      );
    }
    const made = await makeFirstAdmin(tx, ADMIN, "Demo");
    await tx.user.update({ where: { id: made.user.id }, data: { emailVerified: true } });
    return made;
  });
  const membership = { id: team.id, name: team.name, role: "admin" } as const;
  const identity = { user: { ...user, twoFactorEnabled: false }, teams: [membership], team: membership };
  const api = createCallerFactory(appRouter)({ ...app, headers: new Headers(), identity });
  const named = (name: string): { where: { teamId_name: { teamId: string; name: string } } } => ({
    where: { teamId_name: { teamId: team.id, name } },
  });

  const store = async (folder: string, name: string): Promise<string> =>
    storeBundle(app, team.id, await readFolder(folder), name);
  const configuration =
    (await db.configuration.findUnique(named("example"))) ??
    (await api.configurations.create({
      name: "example",
      description: "Builds a small site in the demo's own folder, from pillar and a template.",
      content: {
        arguments: {
          ...demo.arguments,
          local_state_tree: await store(demo.stateTree, "example / salt"),
          local_pillar_roots: await store(demo.pillarTree, "example / pillar"),
        },
      },
    }));

  const { host: address, port, user: login, private_key: privateKey, host_key: hostKey } = demo.connection;
  const credential =
    (await db.credential.findUnique(named(NAME))) ?? (await api.credentials.create({ name: NAME, privateKey }));
  const route = { address, port, user: login, hostKey, credentialId: credential.id };
  const host = await db.host.findUnique(named(NAME));
  if (host) await api.hosts.update({ id: host.id, ...route });
  else await api.hosts.create({ name: NAME, ...route, tags: [NAME], configurationId: configuration.id });

  const link = Promise.withResolvers<string>();
  await app.auth.api.signInMagicLink({
    headers: new Headers(),
    body: { email: user.email, callbackURL: "/hosts", metadata: { deliver: link.resolve } },
  });
  return link.promise;
}
