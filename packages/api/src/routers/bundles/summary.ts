import { type Bundle, hasTopFile, listSlsNames } from "@salt/core";
import { findBundle } from "@salt/runner";
import * as z from "zod";
import { found } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

const MAX_SLS_NAMES = 5000;

export const byBundleId = z.object({ id: z.string().regex(/^[\da-f]{40}$/, "is not a bundle's id") });

export interface BundleSummary {
  id: string;
  name: string;
  fileCount: number;
  size: number;
  hasTopFile: boolean;
  slsNames: string[];
  git: { sourceId: string; commit: string } | null;
}

export async function ownBundle(ctx: TeamContext, id: string): Promise<Bundle> {
  return found(await findBundle(ctx, ctx.teamId, id), "bundle");
}

export async function describeBundle(ctx: TeamContext, id: string): Promise<BundleSummary> {
  const bundle = await ownBundle(ctx, id);
  const {
    gitSourceId: sourceId,
    commit,
    ...row
  } = await ctx.db.bundle.findUniqueOrThrow({
    where: { teamId_id: { teamId: ctx.teamId, id } },
    select: { id: true, name: true, fileCount: true, size: true, gitSourceId: true, commit: true },
  });
  return {
    ...row,
    git: sourceId && commit ? { sourceId, commit } : null,
    hasTopFile: hasTopFile(bundle),
    slsNames: listSlsNames(bundle).slice(0, MAX_SLS_NAMES),
  };
}
