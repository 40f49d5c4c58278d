import type { Configuration, Share } from "@salt/db";
import type { VersionContent } from "@salt/runner";
import { handOver } from "../../content/hand-over.ts";
import { emptySnapshot, type Snapshot, snapshotOf } from "../../content/snapshot.ts";
import { type OpenVersion, openVersion, versionOf } from "../../content/versions.ts";
import { found, Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

export interface Offer {
  share: Share & { configuration: Configuration; follower: Configuration | null };
  version: Omit<OpenVersion, "content">;
  /** All that the receiving team may see. */
  content: VersionContent;
  withheld: string[];
}

/** The newest version of a configuration that is shared with this team. With `seen`, it must still be that one. */
export async function openOffer(ctx: TeamContext, id: string, seen?: number): Promise<Offer> {
  const share = found(
    await ctx.db.share.findUnique({
      where: { id, teamId: ctx.teamId },
      include: { configuration: true, follower: true },
    }),
    "share",
  );
  const { content, ...version } = await openVersion(ctx, { configurationId: share.configurationId });
  if (seen !== undefined && seen !== version.number) {
    throw new Refusal("CONFLICT", `The other team has saved version ${version.number} since. Review that one`);
  }
  return { share, version, ...handOver(content, share.includePillar) };
}

/** A follower keeps its secrets and its layers for particular hosts, and its pillar too unless the owner shares theirs. */
export function takenOver({ share, content }: Offer, own: VersionContent): VersionContent {
  const pillarFrom = share.includePillar ? content : own;
  return {
    arguments: { ...content.arguments, local_pillar_roots: pillarFrom.arguments.local_pillar_roots },
    pillar: pillarFrom.pillar,
    secrets: own.secrets,
    scopedPillar: own.scopedPillar,
  };
}

/** What the team has now, and the offer, both without the parts that accepting leaves alone. */
export async function offerSnapshots(
  ctx: TeamContext,
  { share, content }: Offer,
): Promise<[from: Snapshot, to: Snapshot]> {
  const own = share.follower && (await versionOf(ctx, share.follower.id)).content;
  return [
    own ? snapshotOf(ctx.teamId, handOver(own, share.includePillar).content) : emptySnapshot(ctx.teamId),
    snapshotOf(share.configuration.teamId, content),
  ];
}
