import type { Prisma } from "@salt/db";
import { runsHolding, runsThatMayHold } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";
import { type RunSummary, runSummary, WITHOUT_BULK } from "./summary.ts";

/** How many logs one query reads. */
const BATCH = 200;
/** A text that the index finds in more places than this is common, and reading the newest logs is the quicker way to it. */
const RARE_UP_TO = 20_000;

export async function newestRuns(
  { db }: TeamContext,
  where: Prisma.RunWhereInput,
  take: number,
): Promise<RunSummary[]> {
  return (await db.run.findMany({ where, omit: WITHOUT_BULK, orderBy: { id: "desc" }, take })).map(runSummary);
}

/** In batches, the newest first: the runs that pass the filter and may hold the text. */
async function* candidates({ db }: TeamContext, where: Prisma.RunWhereInput, text: string): AsyncGenerator<string[]> {
  const idsOf = async (id: Prisma.UuidFilter): Promise<string[]> => {
    const rows = await db.run.findMany({
      where: { AND: [where, { id }] },
      select: { id: true },
      orderBy: { id: "desc" },
      take: BATCH,
    });
    return rows.map((row) => row.id);
  };
  let batch = await idsOf({});
  yield batch;
  const indexed = batch.length === BATCH ? await runsThatMayHold(db, text, RARE_UP_TO) : [];
  if (indexed) {
    const older = indexed.filter((id) => id < (batch.at(-1) ?? ""));
    while (older.length > 0) yield await idsOf({ in: older.splice(0, BATCH) });
  } else {
    while (batch.length === BATCH) yield (batch = await idsOf({ lt: batch.at(-1) }));
  }
}

/** The newest runs that have the text in their log or in a state's id. */
export async function searchRuns(
  ctx: TeamContext,
  where: Prisma.RunWhereInput,
  { text, take, signal }: { text: string; take: number; signal?: AbortSignal },
): Promise<RunSummary[]> {
  const found: string[] = [];
  for await (const batch of candidates(ctx, where, text)) {
    signal?.throwIfAborted();
    if (found.push(...(await runsHolding(ctx.db, text, batch))) >= take) break;
  }
  return newestRuns(ctx, { ...where, id: { in: found } }, take);
}
