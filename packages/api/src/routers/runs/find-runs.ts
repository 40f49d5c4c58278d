import type { Prisma } from "@salt/db";
import { searchTerm } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";
import { type RunSummary, runSummary, WITHOUT_BULK } from "./summary.ts";

export async function newestRuns(
  { db }: TeamContext,
  where: Prisma.RunWhereInput,
  take: number,
): Promise<RunSummary[]> {
  return (await db.run.findMany({ where, omit: WITHOUT_BULK, orderBy: { id: "desc" }, take })).map(runSummary);
}

/** The newest runs that have the text in their log or in a state's id. */
export async function searchRuns(
  ctx: TeamContext,
  where: Prisma.RunWhereInput,
  text: string,
  take: number,
): Promise<RunSummary[]> {
  const contains = searchTerm(text);
  const search = async (runId?: { in: string[] }): Promise<RunSummary[]> => {
    // Each of the two can use its index, which one query with an OR could not.
    const places = [
      { chunks: { some: { runId, folded: { contains } } } },
      { states: { some: { runId, foldedId: { contains } } } },
    ];
    const found = await Promise.all(places.map((place) => newestRuns(ctx, { ...where, ...place }, take)));
    return [...new Map(found.flat().map((run) => [run.id, run])).values()].toSorted((a, b) => (a.id < b.id ? 1 : -1));
  };
  // For a common word the index would lead to every log there is, while the newest few fill the page.
  const newest = await ctx.db.run.findMany({ where, select: { id: true }, orderBy: { id: "desc" }, take: 4 * take });
  const amongNewest = await search({ in: newest.map(({ id }) => id) });
  return amongNewest.length >= take || newest.length < 4 * take ? amongNewest : search();
}
