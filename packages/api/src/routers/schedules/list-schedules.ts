import { modeOf, type Strategy } from "@salt/runner";
import { viewerProcedure } from "../../trpc.ts";

export const listSchedules = viewerProcedure.query(async ({ ctx: { db, teamId } }) => {
  const rows = await db.schedule.findMany({
    where: { teamId },
    omit: { teamId: true, ownerId: true },
    include: { configuration: { select: { id: true, name: true } } },
    orderBy: { name: "asc" },
  });
  return Array.fromAsync(rows, async (row) => {
    const hosts = await db.host.findMany({
      where: { teamId, id: { in: row.hostIds } },
      select: { id: true, name: true },
    });
    return {
      ...row,
      /** Those of `hostIds` that still exist. */
      hosts,
      mode: modeOf(row.mode) as "apply" | "dry-run",
      strategy: row.strategy as Strategy,
      enabled: row.nextAt !== null,
      nextAt: row.nextAt?.toISOString() ?? null,
      lastAt: row.lastAt?.toISOString() ?? null,
      lastRollout: await db.rollout.findFirst({
        where: { scheduleId: row.id },
        select: { id: true, status: true },
        orderBy: { id: "desc" },
      }),
    };
  });
});
