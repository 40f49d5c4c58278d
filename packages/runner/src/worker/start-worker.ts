import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "@salt/db";
import type { Job, WorkOptions } from "pg-boss";
import { CANCEL_SUBJECT } from "../changes.ts";
import { SYNC_QUEUE, syncForWebhook, type SyncJob } from "../git/sync-queue.ts";
import { WITH_CREDENTIALS } from "../host-connection.ts";
import { testHostHere, type TestJob } from "../host-test.ts";
import { DEFAULT_POOL } from "../model.ts";
import { deliver } from "../notifications/deliver.ts";
import { NOTIFICATION_QUEUE, type NotificationJob } from "../notifications/notify.ts";
import { advanceOpenRollouts } from "../rollouts/advance-rollout.ts";
import { type Lane, LANES, poolQueue, type RunJob } from "../runs/queue.ts";
import { fireDueSchedules } from "../schedules/fire-schedules.ts";
import type { Services } from "../services.ts";
import { ActiveRuns } from "./active-runs.ts";
import { claimRun, offerNeglectedRuns } from "./leases.ts";
import { markPresent } from "./presence.ts";
import { deleteExpiredRuns, deleteExpiredUploads } from "./retention.ts";

export interface WorkerOptions {
  /** How many runs of rollouts it carries at once. It has as much room again for single runs. */
  concurrency: number;
  cacheFolder: string;
  pools?: string[];
}

/** Takes work from the queues until it is disposed of, and then hands over the runs that are under way. */
export async function startWorker(services: Services, options: WorkerOptions): Promise<AsyncDisposable> {
  const { db, boss, signals, log } = services;
  const self = { id: newId(), pools: options.pools ?? [DEFAULT_POOL], concurrency: options.concurrency };
  const active = new ActiveRuns(services, options.cacheFolder);
  const stopping = new AbortController();
  const stop = stopping.signal;

  const pollers: (() => Promise<void>)[] = [];
  const poll = async <Data>(
    queue: string,
    handle: (job: Job<Data>) => Promise<unknown>,
    more: WorkOptions = {},
  ): Promise<void> => {
    const intervals = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 2 };
    const id: string = await boss.work<Data>(queue, { ...intervals, ...more }, async ([job]: Job<Data>[]) => {
      // pg-boss would sit out its interval, however many jobs are waiting.
      boss.notifyWorker(id);
      return job && handle(job);
    });
    pollers.push(() => boss.offWork(queue, { id, wait: true }));
  };

  // A job ends with its claim. The run's lease, not the job, says who carries it, so one poller serves any number of runs.
  const takeRun = async (lane: Lane, pool: string, { runId }: RunJob): Promise<void> => {
    const limit = lane === "takeover" ? Infinity : options.concurrency;
    await active.waitForRoom(lane, limit, stop);
    const run = stop.aborted ? undefined : await claimRun(db, runId, { workerId: self.id, pool });
    if (run) active.start(run, lane);
    // While this waits, the next job goes to a worker that has room.
    await active.waitForRoom(lane, limit, stop);
  };
  const testHost = async ({ data }: Job<TestJob>): Promise<unknown> =>
    testHostHere(
      services,
      await db.host.findUniqueOrThrow({ where: { id: data.hostId }, include: WITH_CREDENTIALS }),
      data.disableSudo,
    );
  const sendNotification = async ({ id, data }: Job<NotificationJob>): Promise<void> => {
    const channel = await db.channel.findUnique({ where: { id: data.channelId } });
    const problem = channel && (await deliver(services, channel, { ...data, id }));
    if (problem) throw new Error(problem);
  };

  await markPresent(db, self);
  for (const pool of self.pools) {
    for (const lane of LANES)
      await poll<RunJob>(await poolQueue(boss, lane, pool), ({ data }) => takeRun(lane, pool, data));
    await poll(await poolQueue(boss, "test", pool), testHost, { localConcurrency: 2 });
  }
  // A worker that serves only a closed network may have no way out of it.
  const reachesOut = self.pools.includes(DEFAULT_POOL);
  if (reachesOut) {
    await poll(NOTIFICATION_QUEUE, sendNotification, { localConcurrency: 2 });
    await poll<SyncJob>(SYNC_QUEUE, ({ data }) => syncForWebhook(services, data));
  }

  const attempt = (task: string, work: () => Promise<unknown>): Promise<unknown> =>
    work().catch((err: unknown) => log.warn({ err }, `Could not ${task}, and will try again`));
  const every = async (ms: number, task: string, work: () => Promise<void>): Promise<void> => {
    while (!stop.aborted) {
      await attempt(task, work);
      await sleep(ms, undefined, { signal: stop }).catch(() => {});
    }
  };
  const keepLeases = async (): Promise<void> => {
    for await (const _ of signals.watch([CANCEL_SUBJECT], stop)) await attempt("renew leases", () => active.renew());
  };
  const loops = [
    keepLeases(),
    every(5000, "report to the console", () => markPresent(db, self)),
    every(2000, "look for neglected runs", () => offerNeglectedRuns(services)),
    every(2000, "move rollouts on", () => advanceOpenRollouts(services)),
    ...(reachesOut ? [every(2000, "fire schedules", () => fireDueSchedules(services))] : []),
    every(60_000, "delete expired uploads", () => deleteExpiredUploads(db)),
    every(3600_000, "delete expired runs", () => deleteExpiredRuns(db, { stop })),
  ];

  return {
    async [Symbol.asyncDispose]() {
      if (stop.aborted) return;
      stopping.abort();
      // The pollers are told first, or this worker would take back the runs that it hands over.
      const others = Promise.all([...pollers.map((stopPolling) => stopPolling()), ...loops]);
      // A slow fetch or delivery is not waited for: it is tried again.
      await Promise.all([active.handOver(), Promise.race([others, sleep(5000, undefined, { ref: false })])]);
      // A claim that was under way may have started one more.
      await active.handOver();
      await attempt("sign off", () => db.worker.deleteMany({ where: { id: self.id } }));
    },
  };
}
