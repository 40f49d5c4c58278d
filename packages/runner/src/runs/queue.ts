import type { Prisma } from "@salt/db";
import { fromPrisma, type PgBoss } from "pg-boss";
import { announceRuns, RUN_KEYS } from "../changes.ts";

/**
 * Each has a queue, and room in a worker, of its own. So a rollout never holds up a single run,
 * and a run that lost its worker, being already at work on its host, waits for nothing.
 */
export const LANES = ["single", "bulk", "takeover"] as const;
export type Lane = (typeof LANES)[number];

export interface RunJob {
  runId: string;
}

const created = new WeakMap<PgBoss, Set<string>>();

/** The name of a pool's queue, which is made when it is first needed. */
export async function poolQueue(boss: PgBoss, kind: Lane | "test", pool: string): Promise<string> {
  const name = `${kind}/${pool}`;
  const known = created.get(boss) ?? new Set();
  if (known.has(name)) return name;
  // A job only invites a worker to claim a run, so it needs no retries, and `short` keeps one waiting per run.
  await boss.createQueue(name, { policy: "short", notify: true, retryLimit: 0, deleteAfterSeconds: 600 });
  created.set(boss, known.add(name));
  return name;
}

/** Puts the runs that are queued, or whose worker is gone, on the queue when the transaction commits. */
export async function offerRuns(boss: PgBoss, tx: Prisma.TransactionClient, runIds: readonly string[]): Promise<void> {
  if (runIds.length === 0) return;
  const runs = await tx.$queryRaw<{ id: string; lane: Lane; pool: string }[]>`
    UPDATE "Run" SET "offeredAt" = now()
    WHERE id IN (
      SELECT id FROM "Run" WHERE id = ANY(${runIds}::uuid[]) AND status IN ('queued', 'running')
      FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id, pool, CASE WHEN status = 'running' THEN 'takeover' WHEN bulk THEN 'bulk' ELSE 'single' END AS lane`;
  const inOrder = runs.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  for (const [pool, inPool] of Map.groupBy(inOrder, (run) => run.pool)) {
    for (const [lane, inLane] of Map.groupBy(inPool, (run) => run.lane)) {
      const jobs = inLane.map(({ id }) => ({ data: { runId: id } satisfies RunJob, singletonKey: id }));
      await boss.insert(await poolQueue(boss, lane, pool), jobs, { db: fromPrisma(tx) });
    }
  }
}

/** Offers the run whose turn it is on each of these hosts. */
export async function offerNextRuns(boss: PgBoss, tx: Prisma.TransactionClient, hostIds: string[]): Promise<void> {
  const next = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT ON ("hostId") id FROM "Run"
    WHERE status = 'queued' AND "hostId" = ANY(${hostIds}::uuid[]) ORDER BY "hostId", bulk, id`;
  await offerRuns(
    boss,
    tx,
    next.map(({ id }) => id),
  );
}

/** Queues the matching runs, which were waiting for their batch or for approval. */
export async function releaseRuns(
  boss: PgBoss,
  tx: Prisma.TransactionClient,
  where: Prisma.RunWhereInput,
): Promise<void> {
  const runs = await tx.run.updateManyAndReturn({ where, data: { status: "queued" }, select: RUN_KEYS });
  await offerRuns(
    boss,
    tx,
    runs.map(({ id }) => id),
  );
  await announceRuns(tx, runs);
}
