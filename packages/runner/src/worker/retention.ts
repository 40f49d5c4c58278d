import { firstIdAt, type PrismaClient } from "@salt/db";
import { announce } from "../changes.ts";
import { UPLOAD_LIFETIME_MS } from "../model.ts";

const DAY_MS = 24 * 3600 * 1000;
const BATCH = 200;

/** Deletes the runs that ended longer ago than their team keeps them, a few at a time to keep locks short. */
export async function deleteExpiredRuns(
  db: PrismaClient,
  { now = Date.now(), stop }: { now?: number; stop?: AbortSignal },
): Promise<void> {
  for (const { id: teamId, retentionDays } of await db.organization.findMany({ where: { retentionDays: { gt: 0 } } })) {
    const cutoff = new Date(now - (retentionDays ?? Infinity) * DAY_MS);
    const where = { teamId, id: { lt: firstIdAt(cutoff) }, finishedAt: { lt: cutoff } };
    while (!stop?.aborted && (await db.run.deleteMany({ where, limit: BATCH })).count > 0) {
      await announce(db, teamId, "runs");
    }
    const emptied = { where: { teamId, createdAt: { lt: cutoff }, runs: { none: {} } } };
    await db.rollout.deleteMany(emptied);
    await db.approval.deleteMany(emptied);
  }
}

export async function deleteExpiredUploads(db: PrismaClient): Promise<void> {
  await db.uploadPart.deleteMany({ where: { id: { lt: firstIdAt(new Date(Date.now() - UPLOAD_LIFETIME_MS)) } } });
}
