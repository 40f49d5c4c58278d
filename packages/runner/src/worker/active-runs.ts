import type { Run } from "@salt/db";
import type { Lane } from "../runs/queue.ts";
import type { Services } from "../services.ts";
import { executeRun } from "./execute-run.ts";
import { type Lease, LeaseLostError, releaseLease, renewLeases } from "./leases.ts";

interface ActiveRun extends Lease {
  lane: Lane;
  cancel: AbortController;
  detach: AbortController;
  ended?: Promise<void>;
}

/** The runs that this process is carrying. */
export class ActiveRuns {
  readonly #services: Services;
  readonly #cacheFolder: string;
  readonly #runs = new Set<ActiveRun>();
  #handingOver = false;
  #oneEnded = Promise.withResolvers<void>();

  constructor(services: Services, cacheFolder: string) {
    this.#services = services;
    this.#cacheFolder = cacheFolder;
  }

  start(run: Run, lane: Lane): void {
    const { id, lease } = run;
    const active: ActiveRun = { id, lease, lane, cancel: new AbortController(), detach: new AbortController() };
    if (run.cancelRequested) active.cancel.abort();
    this.#runs.add(active);
    active.ended = this.#carry(run, active).finally(() => {
      this.#runs.delete(active);
      this.#oneEnded.resolve();
      this.#oneEnded = Promise.withResolvers();
    });
  }

  async #carry(run: Run, { cancel, detach }: ActiveRun): Promise<void> {
    const log = this.#services.log.child({ runId: run.id, host: run.hostName });
    log.info(run.lease > 1 ? "Run taken over" : "Run started");
    try {
      await executeRun(this.#services, run, {
        signal: cancel.signal,
        detach: detach.signal,
        cacheFolder: this.#cacheFolder,
      });
      if (!detach.signal.aborted) return;
      if (!this.#handingOver) throw new LeaseLostError();
    } catch (err) {
      if (err instanceof LeaseLostError) return log.warn("Another worker has taken the run");
      log.error({ err }, "Run interrupted. A worker will pick it up again");
    }
    await releaseLease(this.#services, run, this.#handingOver).catch((err: unknown) =>
      log.warn({ err }, "The run will be picked up when its lease ends"),
    );
  }

  async waitForRoom(lane: Lane, limit: number, stop: AbortSignal): Promise<void> {
    while (!stop.aborted && [...this.#runs].filter((run) => run.lane === lane).length >= limit) {
      await this.#oneEnded.promise;
    }
  }

  /** Extends the leases, lets go of runs that another worker has taken, and passes on requests to cancel. */
  async renew(): Promise<void> {
    const runs = [...this.#runs];
    if (runs.length === 0) return;
    const held = await renewLeases(this.#services.db, runs);
    const cancelled = new Map(held.map(({ id, lease, cancelRequested }) => [`${id} ${lease}`, cancelRequested]));
    for (const run of runs) {
      const wanted = cancelled.get(`${run.id} ${run.lease}`);
      if (wanted === undefined) run.detach.abort();
      else if (wanted) run.cancel.abort();
    }
  }

  /** Leaves Salt running on every host, for another worker or the next start to follow. */
  async handOver(): Promise<void> {
    this.#handingOver = true;
    for (const run of this.#runs) run.detach.abort();
    await Promise.all([...this.#runs].map(async (run) => run.ended));
  }
}
