import { liveWorkers } from "@salt/runner";
import { viewerProcedure } from "../../trpc.ts";

/** Workers serve every team. The pools and their queues are this team's. */
export const listWorkers = viewerProcedure.query(async ({ ctx: { db, teamId } }) => {
  const [workers, hosts, runs] = await Promise.all([
    liveWorkers(db),
    db.host.groupBy({ by: ["pool"], where: { teamId }, _count: true }),
    db.run.groupBy({ by: ["pool", "status"], where: { teamId, status: { in: ["queued", "running"] } }, _count: true }),
  ]);
  const names = new Set([...workers.flatMap(({ pools }) => pools), ...[...hosts, ...runs].map(({ pool }) => pool)]);
  const runsIn = (pool: string, status: string): number =>
    runs.find((row) => row.pool === pool && row.status === status)?._count ?? 0;
  return {
    workers: workers.map((worker) => ({
      ...worker,
      startedAt: worker.startedAt.toISOString(),
      seenAt: worker.seenAt.toISOString(),
    })),
    pools: [...names].toSorted().map((name) => ({
      name,
      workers: workers.filter(({ pools }) => pools.includes(name)).length,
      hosts: hosts.find(({ pool }) => pool === name)?._count ?? 0,
      queued: runsIn(name, "queued"),
      running: runsIn(name, "running"),
    })),
  };
});
