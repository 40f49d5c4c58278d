import type { Prisma } from "@salt/db";
import { audit, type AuditActor } from "../audit.ts";
import { announceRuns, RUN_KEYS } from "../changes.ts";
import { WAITING_STATUSES } from "../model.ts";
import { advanceRollout } from "../rollouts/advance-rollout.ts";
import { cancelWaitingRuns } from "../runs/cancel-runs.ts";
import { releaseRuns } from "../runs/queue.ts";
import type { Services } from "../services.ts";

async function rolloutOf(tx: Prisma.TransactionClient, approvalId: string): Promise<string | undefined> {
  return (await tx.run.findFirst({ where: { approvalId }, select: { rolloutId: true } }))?.rolloutId ?? undefined;
}

/** Lets the runs of an approval go, once the caller has marked it approved. */
export async function startApprovedRuns(
  services: Services,
  tx: Prisma.TransactionClient,
  approvalId: string,
): Promise<void> {
  const rolloutId = await rolloutOf(tx, approvalId);
  if (rolloutId)
    await tx.rollout.updateMany({ where: { id: rolloutId, status: "awaiting_approval" }, data: { status: "running" } });
  // Whoever approves an install expects no state to be rendered, and has not read them.
  await tx.$executeRaw`
    INSERT INTO "ApprovedInput" ("hostId", digest)
    SELECT "hostId", digest FROM "Run"
    WHERE "approvalId" = ${approvalId}::uuid AND status = 'awaiting_approval' AND mode <> 'install'
    ON CONFLICT DO NOTHING`;
  const where = { approvalId, status: "awaiting_approval" } as const;
  if (!rolloutId) return releaseRuns(services.boss, tx, where);
  await announceRuns(tx, await tx.run.updateManyAndReturn({ where, data: { status: "held" }, select: RUN_KEYS }));
  await advanceRollout(services, tx, rolloutId);
}

/** Ends what has not started of an approval's runs, and so its rollout. */
export async function dropApprovedRuns(
  services: Services,
  tx: Prisma.TransactionClient,
  approvalId: string,
  reason: string,
): Promise<void> {
  const rolloutId = await rolloutOf(tx, approvalId);
  if (rolloutId)
    await tx.rollout.updateMany({ where: { id: rolloutId, finishedAt: null }, data: { status: "cancelled" } });
  await cancelWaitingRuns(services, tx, { approvalId }, { reason });
  if (rolloutId) await advanceRollout(services, tx, rolloutId);
}

/** After an edit: voids each approval, given or asked for, that has a matching run yet to start. */
export async function voidApprovals(
  services: Services,
  tx: Prisma.TransactionClient,
  actor: AuditActor,
  edited: { hostId: string } | { configurationId: string },
  reason: string,
): Promise<void> {
  const voided = await tx.approval.updateManyAndReturn({
    where: {
      teamId: actor.teamId,
      status: { in: ["pending", "approved"] },
      runs: { some: { ...edited, status: { in: [...WAITING_STATUSES] } } },
    },
    data: { status: "void", reason, decidedAt: new Date() },
  });
  for (const { id } of voided) {
    await dropApprovedRuns(services, tx, id, `The approval became void: ${reason}`);
    await audit(tx, actor, "approval.voided", { id }, { reason });
  }
}
