import type { PrismaClient } from "@salt/db";
import { shareRead } from "../share-read.ts";
import { type Chunk, countLineEnds, fold } from "./chunks.ts";

const PAGE_CHUNKS = 32;

export type StoredChunk = Pick<Chunk, "seq" | "line" | "text">;

/** The chunks that are stored now, from this one on, in bounded memory. */
export async function* readChunks(db: PrismaClient, runId: string, fromSeq = 0): AsyncGenerator<StoredChunk> {
  for (let seq = fromSeq; ; seq += PAGE_CHUNKS) {
    const page = await shareRead(`chunks ${runId} ${seq}`, () =>
      db.logChunk.findMany({
        where: { runId, seq: { gte: seq, lt: seq + PAGE_CHUNKS } },
        select: { seq: true, line: true, text: true },
        orderBy: { seq: "asc" },
      }),
    );
    yield* page;
    if (page.length < PAGE_CHUNKS) return;
  }
}

/** The chunk that holds the start of this line, or the end of the line before it. */
export async function seqOfLine(db: PrismaClient, runId: string, line: number): Promise<number> {
  const chunk = await db.logChunk.findFirst({
    where: { runId, line: { lt: line } },
    select: { seq: true },
    orderBy: { seq: "desc" },
  });
  return chunk?.seq ?? 0;
}

function offsetOfLine(chunk: StoredChunk, line: number): number {
  let offset = 0;
  for (let current = chunk.line; current < line; current++) {
    offset = chunk.text.indexOf("\n", offset) + 1;
    if (offset === 0) return chunk.text.length;
  }
  return offset;
}

/** What a chunk holds of the lines from `from` up to, but without, `to`. */
export function sliceLines(chunk: StoredChunk, from: number, to?: number): StoredChunk {
  const text = chunk.text.slice(offsetOfLine(chunk, from), to === undefined ? undefined : offsetOfLine(chunk, to));
  return { seq: chunk.seq, line: Math.max(chunk.line, from), text };
}

/** The numbers of the first lines, from `from` on, that hold the text in any case and colour. */
export async function searchLog(
  db: PrismaClient,
  runId: string,
  { text, from, limit }: { text: string; from: number; limit: number },
): Promise<number[]> {
  const wanted = fold(text);
  const lines = new Set<number>();
  for (let seq = await seqOfLine(db, runId, from); ;) {
    const page = await db.$queryRaw<Pick<Chunk, "seq" | "line" | "folded">[]>`
      SELECT seq, line, folded FROM "LogChunk"
      WHERE "runId" = ${runId}::uuid AND seq >= ${seq} AND strpos(folded, ${wanted}) > 0
      ORDER BY seq LIMIT ${PAGE_CHUNKS}`;
    for (const chunk of page) {
      let { line } = chunk;
      for (let start = 0, at = chunk.folded.indexOf(wanted); at !== -1; at = chunk.folded.indexOf(wanted, start)) {
        line += countLineEnds(chunk.folded, start, at);
        if (line >= from && lines.add(line).size === limit) return [...lines];
        start = chunk.folded.indexOf("\n", at);
        if (start === -1) break;
      }
      seq = chunk.seq + 1;
    }
    if (page.length < PAGE_CHUNKS) return [...lines];
  }
}
