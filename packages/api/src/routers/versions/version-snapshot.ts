import * as z from "zod";
import { emptySnapshot, type Snapshot, snapshotOf } from "../../content/snapshot.ts";
import { ownVersion } from "../../content/versions.ts";
import { id } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";

/** Without `from`, everything in `to` is new. */
export const twoVersions = z.object({ from: id.optional(), to: id });

export async function versionSnapshot(ctx: TeamContext, versionId: string | undefined): Promise<Snapshot> {
  return versionId ? snapshotOf(ctx.teamId, (await ownVersion(ctx, versionId)).content) : emptySnapshot(ctx.teamId);
}
