import { Prisma, type PrismaClient, type Run } from "@salt/db";
import { announceRuns } from "../changes.ts";
import { offerRuns } from "../runs/queue.ts";
import type { Services } from "../services.ts";

/** Three missed renewals. All times are the database's, so the workers' clocks don't matter. */
export const LEASE_END = Prisma.sql`now() + interval '15 seconds'`;

export type Lease = Pick<Run, "id" | "lease">;

/** Another worker has the run now. */
export class LeaseLostError extends Error {
  override readonly name = "LeaseLostError";
}

/** Takes a run whose turn it is on its host, or whose worker is gone. Single runs go before those of rollouts. */
export async function claimRun(
  db: PrismaClient,
  runId: string,
  { workerId, pool }: { workerId: string; pool: string },
): Promise<Run | undefined> {
  const claimed = await db.$queryRaw<Pick<Run, "teamId" | "lease">[]>`
    UPDATE "Run" run
    SET status = 'running', "busyHostId" = "hostId", "workerId" = ${workerId}::uuid, lease = lease + 1,
        stalls = stalls + 1, "leaseExpiresAt" = ${LEASE_END}, "offeredAt" = NULL, "startedAt" = coalesce("startedAt", now())
    WHERE id = ${runId}::uuid AND pool = ${pool} AND (
      status = 'running' AND "leaseExpiresAt" <= now()
      OR status = 'queued' AND NOT EXISTS (
        SELECT FROM "Run" other WHERE other."hostId" = run."hostId" AND other.status IN ('queued', 'running')
        AND (other.status = 'running' OR (other.bulk, other.id) < (run.bulk, run.id))))
    RETURNING "teamId", lease`;
  const [claim] = claimed;
  if (!claim) return undefined;
  const [run] = await Promise.all([
    db.run.findUnique({ where: { id: runId, lease: claim.lease } }),
    announceRuns(db, [{ id: runId, teamId: claim.teamId }]),
  ]);
  return run ?? undefined;
}

/** Extends these leases, and returns those that still hold. A row is locked by a write to its journal, which extends it too. */
export async function renewLeases(
  db: PrismaClient,
  leases: readonly Lease[],
): Promise<(Lease & Pick<Run, "cancelRequested">)[]> {
  return db.$queryRaw`
    WITH held AS (
      SELECT id, lease, "cancelRequested" FROM "Run"
      JOIN unnest(${leases.map(({ id }) => id)}::uuid[], ${leases.map(({ lease }) => lease)}::int[]) AS mine(id, lease)
      USING (id, lease)
    ), renewed AS (
      UPDATE "Run" SET "leaseExpiresAt" = ${LEASE_END} WHERE id IN (
        SELECT id FROM "Run" WHERE (id, lease) IN (SELECT id, lease FROM held) AND status = 'running'
        FOR NO KEY UPDATE SKIP LOCKED)
    )
    SELECT * FROM held`;
}

/** Gives a run to the next worker at once. An orderly handover does not count against the run. */
export async function releaseLease({ db, boss }: Services, { id, lease }: Lease, orderly: boolean): Promise<void> {
  await db.$transaction(async (tx) => {
    const { count } = await tx.run.updateMany({
      where: { id, lease, status: "running" },
      data: { lease: { increment: 1 }, leaseExpiresAt: new Date(0), workerId: null, ...(orderly && { stalls: 0 }) },
    });
    if (count > 0) await offerRuns(boss, tx, [id]);
  });
}

/** Offers again what a dead worker held: its runs, and jobs that it had fetched but not yet claimed. */
export async function offerNeglectedRuns({ db, boss }: Services): Promise<void> {
  const neglected = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Run" run
    WHERE status = 'running' AND "leaseExpiresAt" <= now() AND coalesce("offeredAt" < now() - interval '3 seconds', true)
      OR status = 'queued' AND coalesce("offeredAt" < now() - interval '10 seconds', true)
        AND NOT EXISTS (SELECT FROM "Run" other WHERE other."busyHostId" = run."hostId")`;
  if (neglected.length > 0)
    await db.$transaction((tx) =>
      offerRuns(
        boss,
        tx,
        neglected.map(({ id }) => id),
      ),
    );
}
