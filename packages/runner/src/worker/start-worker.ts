import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "@salt/db";
import { CANCEL_SUBJECT } from "../changes.ts";
import { type Lane, LANES, queueOf, type RunJob } from "../runs/queue.ts";
import type { Services } from "../services.ts";
import { ActiveRuns } from "./active-runs.ts";
import { claimRun, offerNeglectedRuns } from "./leases.ts";
import { deleteExpiredRuns } from "./retention.ts";

export interface WorkerOptions {
  /** How many runs it starts at once. */
  concurrency: number;
  cacheFolder: string;
}

const POLLING = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5 };

/** Takes runs from the queue until it is disposed of, and then hands over those that are under way. */
export async function startWorker(services: Services, options: WorkerOptions): Promise<AsyncDisposable> {
  const { db, boss, signals, log } = services;
  const id = newId();
  const active = new ActiveRuns(services, options.cacheFolder);
  const stopping = new AbortController();
  const stop = stopping.signal;

  const attempt = (task: string, work: () => Promise<void>): Promise<void> =>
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

  // A job ends with its claim. The run's lease, not the job, says who carries it, so one poller serves any number of runs.
  const take = async (lane: Lane): Promise<void> => {
    const limit = lane === "takeover" ? Infinity : options.concurrency;
    const pollerId: string = await boss.work<RunJob>(queueOf(lane), POLLING, async (jobs) => {
      for (const { data } of jobs) {
        await active.waitForRoom(lane, limit, stop);
        const run = stop.aborted ? undefined : await claimRun(db, data.runId, id);
        if (run) active.start(run, lane);
      }
      // While this waits, the next job goes to a worker that has room.
      await active.waitForRoom(lane, limit, stop);
      boss.notifyWorker(pollerId);
    });
    pollers.push({ queue: queueOf(lane), id: pollerId });
  };
  const pollers: { queue: string; id: string }[] = [];
  for (const lane of LANES) await take(lane);

  const loops = [
    keepLeases(),
    every(2000, "look for neglected runs", () => offerNeglectedRuns(services)),
    every(3600_000, "delete expired runs", () => deleteExpiredRuns(db, stop)),
  ];
  return {
    async [Symbol.asyncDispose]() {
      stopping.abort();
      const stopped = pollers.map((poller) => boss.offWork(poller.queue, { id: poller.id, wait: true }));
      await Promise.all([active.handOver(), ...stopped, ...loops]);
      // A claim that was under way may have started one more.
      await active.handOver();
    },
  };
}
