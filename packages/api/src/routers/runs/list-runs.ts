import type { Prisma } from "@salt/db";
import { MAX_SEARCH_CHARACTERS, RUN_MODES, RUN_STATUSES, searchTerm, storedMode } from "@salt/runner";
import * as z from "zod";
import { requireRole } from "../../auth/identify.ts";
import { authId, id, idRange, limit, line, pageOf, period } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { runSummary, WITHOUT_BULK } from "./summary.ts";

const filter = z.object({
  hostId: id.optional(),
  configurationId: id.optional(),
  actorId: authId.optional(),
  status: z.enum(RUN_STATUSES).optional(),
  mode: z.enum(RUN_MODES).optional(),
  ...period,
  /** Text in the log or in a state's id, in any case. */
  search: line(MAX_SEARCH_CHARACTERS).optional(),
  cursor: id.nullish(),
  limit,
});

export const listRuns = viewerProcedure.input(filter.prefault({})).query(async ({ ctx, input }) => {
  const { hostId, configurationId, actorId, status, mode, search } = input;
  if (search) requireRole(ctx.actor, "operator", "search logs");
  const contains = searchTerm(search ?? "");
  const where: Prisma.RunWhereInput = {
    teamId: ctx.teamId,
    hostId,
    configurationId,
    actorId,
    status,
    mode: mode && storedMode(mode),
    id: idRange(input),
  };
  // Each of the two can use its index, which one query with an OR could not.
  const variants = search
    ? [{ chunks: { some: { folded: { contains } } } }, { states: { some: { foldedId: { contains } } } }]
    : [{}];
  const found = await Promise.all(
    variants.map((variant) =>
      ctx.db.run.findMany({
        where: { ...where, ...variant },
        omit: WITHOUT_BULK,
        orderBy: { id: "desc" },
        take: input.limit + 1,
      }),
    ),
  );
  const rows = [...new Map(found.flat().map((run) => [run.id, run])).values()].toSorted((a, b) =>
    a.id < b.id ? 1 : -1,
  );
  return pageOf(rows.map(runSummary), input.limit, (run) => run.id);
});
