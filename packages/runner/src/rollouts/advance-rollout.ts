import type { Prisma, Rollout } from "@salt/db";
import { announce } from "../changes.ts";
import { FAILED_STATUSES, type RolloutStatus, type Strategy, UNFINISHED_STATUSES } from "../model.ts";
import { cancelWaitingRuns } from "../runs/cancel-runs.ts";
import { releaseRuns } from "../runs/queue.ts";
import type { Services } from "../services.ts";
import { reportRollout } from "./report-rollout.ts";

export async function lockRollout(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Rollout" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

async function reasonToStop(tx: Prisma.TransactionClient, rollout: Rollout): Promise<string | undefined> {
  const failed = { rolloutId: rollout.id, status: { in: [...FAILED_STATUSES] } };
  const failures = await tx.run.count({ where: failed });
  if (failures === 0) return undefined;
  if ((rollout.strategy as Strategy).canary > 0 && (await tx.run.count({ where: { ...failed, batch: 0 } })) > 0)
    return "A canary failed";
  return failures > (rollout.maxFailures ?? Infinity) ? "Too many hosts failed" : undefined;
}

async function endingOf(
  tx: Prisma.TransactionClient,
  { id: rolloutId }: Rollout,
  status: RolloutStatus,
): Promise<RolloutStatus> {
  if (status === "stopped" || status === "cancelled") return status;
  const statuses = (await tx.run.groupBy({ by: ["status"], where: { rolloutId } })).map((group) => group.status);
  if (FAILED_STATUSES.some((failed) => statuses.includes(failed))) return "failed";
  return statuses.includes("cancelled") ? "cancelled" : "succeeded";
}

/** Takes the step that is due, if any: stopping, starting the next batch, or ending. Anyone may call it at any time. */
export async function advanceRollout(
  services: Services,
  tx: Prisma.TransactionClient,
  rolloutId: string,
): Promise<void> {
  await lockRollout(tx, rolloutId);
  const rollout = await tx.rollout.findUnique({ where: { id: rolloutId, finishedAt: null } });
  if (!rollout) return;
  let { status } = rollout;
  const reason = status === "running" || status === "paused" ? await reasonToStop(tx, rollout) : undefined;
  if (reason && (await cancelWaitingRuns(services, tx, { rolloutId }, { status: "skipped", reason })) > 0)
    status = "stopped";

  const { _min: open } = await tx.run.aggregate({
    where: { rolloutId, status: { in: [...UNFINISHED_STATUSES] } },
    _min: { batch: true },
  });
  const ended = open.batch === null;
  if (ended) status = await endingOf(tx, rollout, status);
  else if (status === "running") await releaseRuns(services.boss, tx, { rolloutId, status: "held", batch: open.batch });
  if (!ended && status === rollout.status) return;

  const changed = await tx.rollout.update({
    where: { id: rolloutId },
    data: { status, finishedAt: ended ? new Date() : null },
  });
  if (ended) await reportRollout(services, tx, changed);
  await announce(tx, rollout.teamId, "rollouts");
}

/** Catches up on steps that a process died before taking. */
export async function advanceOpenRollouts(services: Services): Promise<void> {
  const stalled = await services.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Rollout" rollout WHERE "finishedAt" IS NULL AND NOT EXISTS (
      SELECT FROM "Run" WHERE "rolloutId" = rollout.id AND status IN ('awaiting_approval', 'running'))`;
  for (const { id } of stalled) await services.db.$transaction((tx) => advanceRollout(services, tx, id));
}
