import { type Configuration, newId, type Prisma, type Version } from "@salt/db";
import { audit, type AuditAction, sealedContent, type VersionContent } from "@salt/runner";
import { found } from "../errors.ts";
import { voidAfterEdit } from "../routers/approvals/void-after-edit.ts";
import type { TeamContext } from "../trpc.ts";

export type OpenVersion = Version & { configuration: Configuration | null; content: VersionContent };

export interface VersionSummary {
  id: string;
  number: number;
  authorName: string;
  note: string;
  createdAt: string;
}

export function summaryOf({ id, number, authorName, note, createdAt }: Omit<Version, "sealedContent">): VersionSummary {
  return { id, number, authorName, note, createdAt: createdAt.toISOString() };
}

export async function openVersion({ db, vault }: TeamContext, where: Prisma.VersionWhereInput): Promise<OpenVersion> {
  const version = found(
    await db.version.findFirst({ where, include: { configuration: true }, orderBy: { number: "desc" } }),
    "version",
  );
  return { ...version, content: sealedContent.open(vault, version.id, version.sealedContent) };
}

export function ownVersion(ctx: TeamContext, id: string): Promise<OpenVersion> {
  return openVersion(ctx, { id, teamId: ctx.teamId });
}

/** By default, the newest. */
export function versionOf(ctx: TeamContext, configurationId: string, number?: number): Promise<OpenVersion> {
  return openVersion(ctx, { configurationId, number, teamId: ctx.teamId });
}

export async function ownConfiguration({ db, teamId }: TeamContext, id: string): Promise<Configuration> {
  return found(await db.configuration.findUnique({ where: { id, teamId } }), "configuration");
}

/** Adds the version after `configuration.latest`. Gives nothing if someone else has added that one first. */
export async function addVersion(
  ctx: TeamContext,
  tx: Prisma.TransactionClient,
  configuration: Configuration,
  change: { content: VersionContent; note: string; action: AuditAction },
): Promise<VersionSummary | undefined> {
  const { vault, actor, teamId } = ctx;
  const number = configuration.latest + 1;
  const { count } = await tx.configuration.updateMany({
    where: { id: configuration.id, teamId, latest: configuration.latest },
    data: { latest: number },
  });
  if (count === 0) return undefined;
  const id = newId();
  const version = await tx.version.create({
    data: {
      id,
      teamId,
      configurationId: configuration.id,
      number,
      authorId: actor.id,
      authorName: actor.name,
      note: change.note,
      sealedContent: sealedContent.seal(vault, id, change.content),
    },
    omit: { sealedContent: true },
  });
  await audit(tx, actor, change.action, configuration, { version: number });
  await voidAfterEdit(ctx, tx, { configurationId: configuration.id }, `${actor.name} saved version ${number}`);
  return summaryOf(version);
}

/** Tries again on top of whatever was saved in the meantime. */
export async function addVersionOnLatest(
  ctx: TeamContext,
  configurationId: string,
  change: (latest: OpenVersion, configuration: Configuration) => Promise<Parameters<typeof addVersion>[3]>,
  also?: (tx: Prisma.TransactionClient) => Promise<unknown>,
): Promise<VersionSummary> {
  for (;;) {
    const configuration = await ownConfiguration(ctx, configurationId);
    const next = await change(await versionOf(ctx, configurationId, configuration.latest), configuration);
    const added = await ctx.db.$transaction(async (tx) => {
      const version = await addVersion(ctx, tx, configuration, next);
      if (version) await also?.(tx);
      return version;
    });
    if (added) return added;
  }
}

export async function addConfiguration(
  ctx: TeamContext,
  fields: Pick<Prisma.ConfigurationUncheckedCreateInput, "name" | "description" | "upstreamId" | "upstreamVersion">,
  change: Parameters<typeof addVersion>[3],
): Promise<{ id: string; version: VersionSummary }> {
  return ctx.db.$transaction(async (tx) => {
    const configuration = await tx.configuration.create({
      data: { ...fields, id: newId(), teamId: ctx.teamId, latest: 0 },
    });
    return { id: configuration.id, version: found(await addVersion(ctx, tx, configuration, change), "configuration") };
  });
}
