import type { Prisma } from "@salt/db";
import { fromPrisma, type PgBoss } from "pg-boss";

/** A run that lost its worker is already at work on its host, so it never waits behind new ones. */
export const LANES = ["single", "takeover"] as const;
export type Lane = (typeof LANES)[number];

export interface RunJob {
  runId: string;
}

export function queueOf(lane: Lane): string {
  return `runs-${lane}`;
}

export async function createRunQueues(boss: PgBoss): Promise<void> {
  for (const lane of LANES) {
    // A job only invites a worker to claim the run, so it needs no retries, and `short` keeps one waiting per run.
    await boss.createQueue(queueOf(lane), { policy: "short", notify: true, retryLimit: 0, deleteAfterSeconds: 600 });
  }
}

/** Puts the runs that are queued, or whose worker is gone, on the queue when the transaction commits. */
export async function offerRuns(boss: PgBoss, tx: Prisma.TransactionClient, runIds: readonly string[]): Promise<void> {
  if (runIds.length === 0) return;
  const runs = await tx.$queryRaw<{ id: string; lane: Lane }[]>`
    UPDATE "Run" SET "offeredAt" = now()
    WHERE id IN (
      SELECT id FROM "Run" WHERE id = ANY(${runIds}::uuid[]) AND status IN ('queued', 'running') FOR UPDATE SKIP LOCKED)
    RETURNING id, CASE WHEN status = 'running' THEN 'takeover' ELSE 'single' END AS lane`;
  const inOrder = runs.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  for (const [queue, group] of Map.groupBy(inOrder, (run) => queueOf(run.lane))) {
    const jobs = group.map(({ id }) => ({ data: { runId: id } satisfies RunJob, singletonKey: id }));
    await boss.insert(queue, jobs, { db: fromPrisma(tx) });
  }
}

/** Offers the run whose turn it is on each of these hosts. */
export async function offerNextRuns(boss: PgBoss, tx: Prisma.TransactionClient, hostIds: string[]): Promise<void> {
  const next = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT ON ("hostId") id FROM "Run"
    WHERE status = 'queued' AND "hostId" = ANY(${hostIds}::uuid[]) ORDER BY "hostId", id`;
  await offerRuns(
    boss,
    tx,
    next.map(({ id }) => id),
  );
}
