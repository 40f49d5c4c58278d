import { firstIdAt } from "@salt/db";
import { DEFAULT_POOL, liveWorkers, RUN_STATUSES, UNFINISHED_STATUSES } from "@salt/runner";
import { Gauge, Registry } from "prom-client";
import type { App } from "../app.ts";

/** Read from the database, so every console gives the same figures for all teams together. */
export async function renderMetrics({ db }: App): Promise<Response> {
  const registry = new Registry();
  const gauge = (name: string, help: string, samples: [labels: Record<string, string>, value: number][]): void => {
    const labelNames = Object.keys(samples[0]?.[0] ?? {});
    const metric = new Gauge({ name: `salt_console_${name}`, help, labelNames, registers: [registry] });
    for (const [labels, value] of samples) metric.set(labels, value);
  };
  const now = Date.now();
  const [open, recent, hosts, workers, drifted, approvals, failingChannels] = await Promise.all([
    db.run.groupBy({
      by: ["pool", "status"],
      where: { status: { in: [...UNFINISHED_STATUSES] } },
      _count: true,
      _min: { createdAt: true },
    }),
    db.run.groupBy({ by: ["status"], where: { id: { gte: firstIdAt(new Date(now - 3600_000)) } }, _count: true }),
    db.host.groupBy({ by: ["pool", "lastStatus"], _count: true }),
    liveWorkers(db),
    db.host.count({ where: { drift: { some: {} } } }),
    db.approval.count({ where: { status: "pending" } }),
    db.channel.count({ where: { lastError: { not: null } } }),
  ]);
  // Every pool has every series, so that an alert sees 0 and not a gap.
  const pools = [
    ...new Set([
      DEFAULT_POOL,
      ...[...hosts, ...open].map(({ pool }) => pool),
      ...workers.flatMap((worker) => worker.pools),
    ]),
  ];
  const openIn = (pool: string, status: string): (typeof open)[number] | undefined =>
    open.find((row) => row.pool === pool && row.status === status);

  gauge(
    "runs",
    "Runs that have not ended.",
    pools.flatMap((pool) => UNFINISHED_STATUSES.map((status) => [{ pool, status }, openIn(pool, status)?._count ?? 0])),
  );
  gauge(
    "oldest_queued_run_seconds",
    "How long ago the oldest queued run was asked for.",
    pools.map((pool) => [{ pool }, (now - (openIn(pool, "queued")?._min.createdAt?.getTime() ?? now)) / 1000]),
  );
  gauge(
    "runs_last_hour",
    "Runs that were asked for in the last hour.",
    RUN_STATUSES.map((status) => [{ status }, recent.find((row) => row.status === status)?._count ?? 0]),
  );
  gauge(
    "workers",
    "Workers heard from in the last 20 seconds.",
    pools.map((pool) => [{ pool }, workers.filter((worker) => worker.pools.includes(pool)).length]),
  );
  gauge(
    "hosts",
    "Hosts, by how their last applying run ended.",
    hosts.map(({ pool, lastStatus, _count }) => [{ pool, last_status: lastStatus ?? "never" }, _count]),
  );
  gauge("hosts_drifted", "Hosts on which a scheduled dry run found changes due.", [[{}, drifted]]);
  gauge("approvals_pending", "Requests that wait for a second person.", [[{}, approvals]]);
  gauge("notification_channels_failing", "Channels whose last delivery failed.", [[{}, failingChannels]]);
  return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
}
