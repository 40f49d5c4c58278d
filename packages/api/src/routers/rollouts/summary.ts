import type { Prisma, Rollout } from "@salt/db";
import { lockRollout, modeOf, type RolloutStatus, type RunMode, type RunStatus, type Strategy } from "@salt/runner";
import { found } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

export interface RolloutSummary {
  id: string;
  status: RolloutStatus;
  mode: RunMode;
  configuration: { id: string; name: string };
  version: { id: string; number: number };
  actor: { id: string | null; name: string };
  scheduleId: string | null;
  strategy: Strategy;
  hostCount: number;
  /** How many of its runs have each status. */
  counts: Partial<Record<RunStatus, number>>;
  createdAt: string;
  /** Null while any of its runs is under way, also after it was stopped or cancelled. */
  finishedAt: string | null;
}

export async function ownRollout({ db, teamId }: TeamContext, id: string): Promise<Rollout> {
  return found(await db.rollout.findUnique({ where: { id, teamId } }), "rollout");
}

/** Runs `change` on the rollout as it is now, and keeps others from moving it meanwhile. */
export async function withRollout(
  ctx: TeamContext,
  id: string,
  change: (tx: Prisma.TransactionClient, rollout: Rollout & { name: string }) => Promise<void>,
): Promise<void> {
  await ownRollout(ctx, id);
  await ctx.db.$transaction(async (tx) => {
    await lockRollout(tx, id);
    const rollout = await tx.rollout.findUniqueOrThrow({ where: { id } });
    await change(tx, { ...rollout, name: rollout.configurationName });
  });
}

export async function summarizeRollouts({ db }: TeamContext, rollouts: readonly Rollout[]): Promise<RolloutSummary[]> {
  const tallies = await db.run.groupBy({
    by: ["rolloutId", "status"],
    where: { rolloutId: { in: rollouts.map(({ id }) => id) } },
    _count: true,
  });
  const byRollout = Map.groupBy(tallies, (tally) => tally.rolloutId);
  return rollouts.map((rollout) => ({
    id: rollout.id,
    status: rollout.status,
    mode: modeOf(rollout.mode),
    configuration: { id: rollout.configurationId, name: rollout.configurationName },
    version: { id: rollout.versionId, number: rollout.versionNumber },
    actor: { id: rollout.actorId, name: rollout.actorName },
    scheduleId: rollout.scheduleId,
    strategy: rollout.strategy as Strategy,
    hostCount: rollout.hostCount,
    counts: Object.fromEntries((byRollout.get(rollout.id) ?? []).map(({ status, _count }) => [status, _count])),
    createdAt: rollout.createdAt.toISOString(),
    finishedAt: rollout.finishedAt?.toISOString() ?? null,
  }));
}
