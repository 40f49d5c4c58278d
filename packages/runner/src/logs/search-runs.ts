import { Prisma, type PrismaClient } from "@salt/db";
import { fold } from "./chunks.ts";
import { searchKeysOf } from "./search-keys.ts";

/** Those of these runs that have the text in their log or in a state's id. It reads them, and uses no search index. */
export async function runsHolding(db: PrismaClient, text: string, runIds: readonly string[]): Promise<string[]> {
  const wanted = fold(text);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM unnest(${runIds}::uuid[]) AS id, LATERAL (
      SELECT FROM "RunState" WHERE "runId" = id AND strpos("foldedId", ${wanted}) > 0
      UNION ALL SELECT FROM "LogChunk" WHERE "runId" = id AND strpos(folded, ${wanted}) > 0 LIMIT 1) found`;
  return rows.map(({ id }) => id);
}

const within = (text: string): string => `%${text.replaceAll(/[\\%_]/g, String.raw`\$&`)}%`;

/** By the index, the runs of any team that may hold the text, the newest first. Undefined if there are more than `most` places. */
export async function runsThatMayHold(db: PrismaClient, text: string, most: number): Promise<string[] | undefined> {
  const wanted = fold(text);
  const hasKeys = Prisma.join(
    searchKeysOf(wanted).map((key) => Prisma.sql`keys LIKE ${within(key)}`),
    " AND ",
  );
  const [, rows] = await db.$transaction([
    // The planner would hope for early matches and read the whole table, whenever the words are common.
    db.$executeRaw`SET LOCAL enable_seqscan = off`,
    db.$queryRaw<{ id: string }[]>`
      SELECT "runId" AS id FROM "RunState" WHERE "foldedId" LIKE ${within(wanted)}
      UNION ALL SELECT "runId" FROM "LogChunk" WHERE ${hasKeys} LIMIT ${most + 1}`,
  ]);
  return rows.length > most ? undefined : [...new Set(rows.map(({ id }) => id))].toSorted().toReversed();
}
