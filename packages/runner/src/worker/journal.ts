import { setImmediate } from "node:timers/promises";
import type { RunCursor, RunEvent, StateResult } from "@salt/core";
import type { Prisma, Run } from "@salt/db";
import { EMPTY_LOG, toChunks } from "../logs/chunks.ts";
import type { Lease } from "./leases.ts";
import { type Batch, type JournalEntry, writeBatch } from "./write-batch.ts";

/** With this many waiting for the database, the host's log is left unread. */
const MAX_WAITING_CHUNKS = 16;

export function journalOf(run: Pick<Run, "journal">): JournalEntry {
  return (run.journal as JournalEntry | null) ?? { log: EMPTY_LOG, progress: { phases: [], done: 0, total: 0 } };
}

/** Gathers a run's events, and stores them together with the cursor that follows them. */
export class Journal {
  readonly #lease: Lease;
  #entry: JournalEntry;
  #output = "";
  readonly #states = new Map<number, StateResult>();
  #waiting?: Batch;
  /** The last write that has begun, and the last that has been asked for. */
  #writes = { begun: Promise.resolve(), asked: Promise.resolve() };
  readonly #failure = new AbortController();
  /** A write has failed, and nothing after it will be stored. */
  readonly failed = this.#failure.signal;

  constructor(run: Run) {
    this.#lease = run;
    this.#entry = journalOf(run);
  }

  get cursor(): RunCursor | undefined {
    return this.#entry.cursor;
  }

  add(event: Exclude<RunEvent, { type: "checkpoint" }>): void {
    const { progress } = this.#entry;
    switch (event.type) {
      case "output":
        this.#output += event.text;
        break;
      case "phase":
        if (progress.phases.some(({ phase }) => phase === event.phase)) break;
        progress.phases.push({ phase: event.phase, startedAt: new Date().toISOString() });
        break;
      case "facts":
        progress.facts = event.facts;
        break;
      case "state-started":
        progress.current = { id: event.id.slice(0, 200), name: event.name.slice(0, 200), function: event.function };
        progress.total = event.total;
        break;
      case "state-finished":
        this.#states.set(event.state.order, event.state);
        Object.assign(progress, { done: progress.done + 1, total: event.total, current: undefined });
        break;
      case "result": {
        const { states, facts = progress.facts } = event.result;
        this.#states.clear();
        for (const state of states) this.#states.set(state.order, state);
        const total = event.result.status === "succeeded" ? states.length : Math.max(progress.total, states.length);
        Object.assign(progress, { done: states.length, total, current: undefined, facts });
        break;
      }
    }
  }

  /** Once the run has started on its host, what follows is read and masked while this is being written. */
  async checkpoint(db: Prisma.TransactionClient, cursor: RunCursor | undefined): Promise<void> {
    const isNew = !this.#waiting;
    const batch = (this.#waiting = this.#gather(cursor, this.#waiting));
    if (isNew) this.#writes.asked = this.#writes.asked.then(() => (this.#writes.begun = this.#writeWaiting(db)));
    if (!cursor) await this.written();
    else await (batch.chunks.length < MAX_WAITING_CHUNKS ? setImmediate() : this.#writes.begun);
  }

  async written(): Promise<void> {
    await this.#writes.asked;
    this.failed.throwIfAborted();
  }

  /** Writes what was added since the last checkpoint, which must have been written. */
  writeRest(db: Prisma.TransactionClient): Promise<void> {
    return writeBatch(db, this.#lease, this.#gather(this.#entry.cursor));
  }

  async #writeWaiting(db: Prisma.TransactionClient): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = undefined;
    if (!batch || this.failed.aborted) return;
    await writeBatch(db, this.#lease, batch).catch((error: unknown) => this.#failure.abort(error));
  }

  #gather(cursor: RunCursor | undefined, earlier?: Batch): Batch {
    const { chunks, end } = toChunks(this.#output, this.#entry.log);
    const advanced = earlier?.advanced || cursor?.offset !== this.#entry.cursor?.offset;
    const states = new Map([...(earlier?.states ?? []), ...this.#states]);
    this.#entry = { cursor, log: end, progress: this.#entry.progress };
    this.#output = "";
    this.#states.clear();
    return { entry: structuredClone(this.#entry), chunks: [...(earlier?.chunks ?? []), ...chunks], states, advanced };
  }
}
