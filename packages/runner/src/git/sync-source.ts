import { digestOf, InvalidInputError } from "@salt/core";
import type { GitSource, Prisma } from "@salt/db";
import { appendVersion } from "../append-version.ts";
import { audit, type AuditActor } from "../audit.ts";
import { findBundle } from "../bundles/open-bundle.ts";
import { storeBundle } from "../bundles/store-bundle.ts";
import { announce } from "../changes.ts";
import { sealedContent, sealedLogin } from "../sealed.ts";
import type { Services } from "../services.ts";
import { fetchTree } from "./fetch-tree.ts";
import { gitOriginsOf, withBundle } from "./followers.ts";

export interface Synced {
  bundleId: string;
  /** The commit at which its files last changed. */
  commit: string;
  changed: boolean;
  /** The names of those that got a new version. */
  configurations: string[];
}

/** A commit that leaves the folder as it was makes no new bundle, and so no new version to approve. */
async function fetchBundle(services: Services, source: GitSource): Promise<Pick<Synced, "bundleId" | "commit">> {
  const { db, vault } = services;
  const credential = source.credentialId
    ? await db.credential.findUniqueOrThrow({ where: { id: source.credentialId } })
    : undefined;
  const fetched = await fetchTree({
    ...source,
    login: credential ? sealedLogin.open(vault, credential.id, credential.sealedLogin) : {},
  });
  await using bundle = fetched.bundle;
  const { bundleId, commit } = source;
  const before = bundleId && (await findBundle(services, source.teamId, bundleId));
  if (before && commit && digestOf(before) === digestOf(bundle)) return { bundleId, commit };
  const origin = { sourceId: source.id, commit: fetched.commit };
  return { bundleId: await storeBundle(services, source.teamId, bundle, source.name, origin), commit: fetched.commit };
}

async function updateFollowers(
  services: Services,
  tx: Prisma.TransactionClient,
  actor: AuditActor,
  source: GitSource,
  { bundleId, commit }: Pick<Synced, "bundleId" | "commit">,
): Promise<string[]> {
  const { teamId } = source;
  const updated: string[] = [];
  for (const { id } of await tx.configuration.findMany({
    where: { teamId },
    select: { id: true },
    orderBy: { id: "asc" },
  })) {
    await tx.$executeRaw`SELECT FROM "Configuration" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    const latest = await tx.version.findFirst({
      where: { configurationId: id },
      include: { configuration: true },
      orderBy: { number: "desc" },
    });
    if (!latest?.configuration) continue;
    const content = sealedContent.open(services.vault, latest.id, latest.sealedContent);
    const stale = (await gitOriginsOf(tx, teamId, content)).filter(
      (origin) => origin.sourceId === source.id && origin.bundleId !== bundleId,
    );
    if (stale.length === 0) continue;
    await appendVersion(services, tx, actor, latest.configuration, {
      content: withBundle(
        content,
        stale.map((origin) => origin.bundleId),
        bundleId,
      ),
      note: `${source.name} at ${commit.slice(0, 12)}`,
      action: "configuration.synced",
    });
    updated.push(latest.configuration.name);
  }
  return updated;
}

/**
 * Fetches a source, and if its files have changed gives each configuration that follows it a new version.
 * So a restored older version stays until the next change in the repository.
 */
export async function syncSource(services: Services, actor: AuditActor, id: string): Promise<Synced> {
  const { db } = services;
  // Fetches can overlap. Each takes a number, and one that ends after a later one has is dropped.
  const source = await db.gitSource.update({ where: { id }, data: { fetches: { increment: 1 } } });
  const isNewest = { id, applied: { lt: source.fetches } };
  const fetched = await fetchBundle(services, source).catch(async (error: unknown) => {
    if (error instanceof InvalidInputError)
      await db.gitSource.updateMany({ where: isNewest, data: { lastError: error.message } });
    await announce(db, source.teamId, "git");
    throw error;
  });
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "GitSource" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    const before = await tx.gitSource.findUniqueOrThrow({ where: { id } });
    const { count } = await tx.gitSource.updateMany({
      where: isNewest,
      data: { ...fetched, applied: source.fetches, syncedAt: new Date(), lastError: null },
    });
    const changed = count > 0 && before.bundleId !== fetched.bundleId;
    const configurations = changed ? await updateFollowers(services, tx, actor, source, fetched) : [];
    await audit(tx, actor, "git.synced", source, { commit: fetched.commit, changed });
    return { ...fetched, changed, configurations };
  });
}

/** Syncs the sources that the newest version of a configuration follows. */
export async function syncSourcesOf(services: Services, actor: AuditActor, configurationId: string): Promise<void> {
  const { db, vault } = services;
  const latest = await db.version.findFirst({ where: { configurationId }, orderBy: { number: "desc" } });
  const origins = latest
    ? await gitOriginsOf(db, latest.teamId, sealedContent.open(vault, latest.id, latest.sealedContent))
    : [];
  for (const { id, name } of await db.gitSource.findMany({
    where: { id: { in: origins.map(({ sourceId }) => sourceId) } },
  })) {
    await syncSource(services, actor, id).catch((error: unknown) => {
      throw error instanceof InvalidInputError
        ? new InvalidInputError(`${name} could not be synced. ${error.message}`)
        : error;
    });
  }
}
