import type { RunCursor, RunEvent, StateResult } from "@salt/core";
import { Prisma, type Run, SIGNAL_CHANNEL } from "@salt/db";
import { runSubject } from "../changes.ts";
import { EMPTY_LOG, fold, type LogEnd, toChunks } from "../logs/chunks.ts";
import type { RunProgress } from "../model.ts";
import { storableJson } from "../storable.ts";
import { type Lease, LEASE_END } from "./leases.ts";

export interface JournalEntry {
  cursor?: RunCursor;
  log: LogEnd;
  progress: RunProgress;
}

export type StateDetail = Pick<StateResult, "comment" | "changes" | "warnings">;
export type StateSummary = Omit<StateResult, keyof StateDetail>;

/** Another worker has the run now. */
export class LeaseLostError extends Error {
  override readonly name = "LeaseLostError";
}

export function journalOf(run: Pick<Run, "journal">): JournalEntry {
  return (run.journal as JournalEntry | null) ?? { log: EMPTY_LOG, progress: { phases: [], done: 0, total: 0 } };
}

function toRow({ comment, changes, warnings, ...summary }: StateResult): object {
  return { order: summary.order, foldedId: fold(summary.id), summary, detail: { comment, changes, warnings } };
}

/** Gathers a run's events, and stores them together with the cursor that follows them. */
export class Journal {
  readonly #lease: Lease;
  #entry: JournalEntry;
  #output = "";
  readonly #states = new Map<number, StateResult>();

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

  /** One statement, so that a worker that freezes holds no lock, and one that has been replaced writes nothing. */
  async store(db: Prisma.TransactionClient, cursor = this.#entry.cursor): Promise<void> {
    const { id, lease } = this.#lease;
    const { chunks, end } = toChunks(this.#output, this.#entry.log);
    const entry: JournalEntry = { cursor, log: end, progress: this.#entry.progress };
    const advanced = cursor?.offset !== this.#entry.cursor?.offset;
    const stored = await db.$executeRaw`
      WITH run AS (
        UPDATE "Run" SET journal = ${storableJson(entry)}::json, "leaseExpiresAt" = ${LEASE_END}
          ${advanced ? Prisma.sql`, stalls = 0` : Prisma.empty}
        WHERE id = ${id}::uuid AND lease = ${lease} AND status = 'running' RETURNING id
      ), chunks AS (
        INSERT INTO "LogChunk" ("runId", seq, line, text, folded)
        SELECT run.id, chunk.* FROM run,
          json_to_recordset(${JSON.stringify(chunks)}::json) AS chunk(seq int, line int, text text, folded text)
      ), states AS (
        INSERT INTO "RunState" ("runId", "order", "foldedId", summary, detail)
        SELECT run.id, state.* FROM run,
          json_to_recordset(${storableJson([...this.#states.values()].map(toRow))}::json)
            AS state("order" int, "foldedId" text, summary json, detail json)
        ON CONFLICT ("runId", "order") DO UPDATE
          SET "foldedId" = excluded."foldedId", summary = excluded.summary, detail = excluded.detail
      )
      SELECT pg_notify(${SIGNAL_CHANNEL}, ${runSubject(id)}) FROM run`;
    if (stored === 0) throw new LeaseLostError();
    this.#entry = entry;
    this.#output = "";
    this.#states.clear();
  }
}
