import { type Configuration, newId, type Prisma, type Version } from "@salt/db";
import { appendVersion, sealedContent, type VersionChange, type VersionContent } from "@salt/runner";
import { found } from "../errors.ts";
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

/** Tries again on top of whatever was saved in the meantime. */
export async function addVersionOnLatest(
  ctx: TeamContext,
  configurationId: string,
  change: (latest: OpenVersion, configuration: Configuration) => Promise<VersionChange>,
  also?: (tx: Prisma.TransactionClient) => Promise<unknown>,
): Promise<VersionSummary> {
  for (;;) {
    const configuration = await ownConfiguration(ctx, configurationId);
    const next = await change(await versionOf(ctx, configurationId, configuration.latest), configuration);
    const added = await ctx.db.$transaction(async (tx) => {
      const version = await appendVersion(ctx, tx, ctx.actor, configuration, next);
      if (version) await also?.(tx);
      return version;
    });
    if (added) return summaryOf(added);
  }
}

export async function addConfiguration(
  ctx: TeamContext,
  fields: Pick<Prisma.ConfigurationUncheckedCreateInput, "name" | "description" | "upstreamId" | "upstreamVersion">,
  change: VersionChange,
): Promise<{ id: string; version: VersionSummary }> {
  return ctx.db.$transaction(async (tx) => {
    const configuration = await tx.configuration.create({
      data: { ...fields, id: newId(), teamId: ctx.teamId, latest: 0 },
    });
    return {
      id: configuration.id,
      version: summaryOf(found(await appendVersion(ctx, tx, ctx.actor, configuration, change), "configuration")),
    };
  });
}
