import { hostname } from "node:os";
import type { PrismaClient, Worker } from "@salt/db";

/** Says that this worker is alive, and forgets those that have long been silent. */
export async function markPresent(
  db: PrismaClient,
  { id, pools, concurrency }: Pick<Worker, "id" | "pools" | "concurrency">,
): Promise<void> {
  await db.$executeRaw`
    WITH gone AS (DELETE FROM "Worker" WHERE "seenAt" < now() - interval '1 hour' AND id <> ${id}::uuid)
    INSERT INTO "Worker" (id, name, pools, concurrency, "seenAt")
    VALUES (${id}::uuid, ${`${hostname()}:${process.pid}`}, ${pools}::text[], ${concurrency}, now())
    ON CONFLICT (id) DO UPDATE SET "seenAt" = now()`;
}

export function liveWorkers(db: PrismaClient): Promise<(Worker & { running: number })[]> {
  return db.$queryRaw`
    SELECT worker.*, (SELECT count(*)::int FROM "Run" WHERE status = 'running' AND "workerId" = worker.id) AS running
    FROM "Worker" worker WHERE "seenAt" > now() - interval '20 seconds' ORDER BY "startedAt"`;
}
