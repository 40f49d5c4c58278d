import type { RunCursor, StateResult } from "@salt/core";
import { Prisma, SIGNAL_CHANNEL } from "@salt/db";
import { runSubject } from "../changes.ts";
import { type Chunk, fold, type LogEnd } from "../logs/chunks.ts";
import type { RunProgress } from "../model.ts";
import { storableJson } from "../storable.ts";
import { type Lease, LEASE_END, LeaseLostError } from "./leases.ts";

export interface JournalEntry {
  cursor?: RunCursor;
  log: LogEnd;
  progress: RunProgress;
}

export type StateDetail = Pick<StateResult, "comment" | "changes" | "warnings">;
export type StateSummary = Omit<StateResult, keyof StateDetail>;

/** What happened in a run up to a checkpoint, since the batch before. */
export interface Batch {
  entry: JournalEntry;
  chunks: Chunk[];
  /** By their order. */
  states: Map<number, StateResult>;
  /** Whether the run got any further on its host. */
  advanced: boolean;
}

function toRow({ comment, changes, warnings, ...summary }: StateResult): object {
  return { order: summary.order, foldedId: fold(summary.id), summary, detail: { comment, changes, warnings } };
}

/** One statement, so that a worker that freezes holds no lock, and one that has been replaced writes nothing. */
export async function writeBatch(
  db: Prisma.TransactionClient,
  { id, lease }: Lease,
  { entry, chunks, states, advanced }: Batch,
): Promise<void> {
  const stored = await db.$executeRaw`
      WITH run AS (
        UPDATE "Run" SET journal = ${storableJson(entry)}::json, "leaseExpiresAt" = ${LEASE_END}
          ${advanced ? Prisma.sql`, stalls = 0` : Prisma.empty}
        WHERE id = ${id}::uuid AND lease = ${lease} AND status = 'running' RETURNING id
      ), chunks AS (
        INSERT INTO "LogChunk" ("runId", seq, line, text, folded, keys)
        SELECT run.id, chunk.* FROM run,
          json_to_recordset(${JSON.stringify(chunks)}::json) AS chunk(seq int, line int, text text, folded text, keys text)
      ), states AS (
        INSERT INTO "RunState" ("runId", "order", "foldedId", summary, detail)
        SELECT run.id, state.* FROM run,
          json_to_recordset(${storableJson(Array.from(states.values(), toRow))}::json)
            AS state("order" int, "foldedId" text, summary json, detail json)
        ON CONFLICT ("runId", "order") DO UPDATE
          SET "foldedId" = excluded."foldedId", summary = excluded.summary, detail = excluded.detail
      )
      SELECT pg_notify(${SIGNAL_CHANNEL}, ${runSubject(id)}) FROM run`;
  if (stored === 0) throw new LeaseLostError();
}
