import type { Prisma } from "@salt/db";
import { MAX_SEARCH_CHARACTERS, RUN_MODES, RUN_STATUSES, storedMode } from "@salt/runner";
import * as z from "zod";
import { requireRole } from "../../auth/identify.ts";
import { authId, id, idRange, limit, line, pageOf, period } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { newestRuns, searchRuns } from "./find-runs.ts";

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

export const listRuns = viewerProcedure.input(filter.prefault({})).query(async ({ ctx, input, signal }) => {
  const { hostId, configurationId, actorId, status, mode, search } = input;
  if (search) requireRole(ctx.actor, "operator", "search logs");
  const where: Prisma.RunWhereInput = {
    teamId: ctx.teamId,
    hostId,
    configurationId,
    actorId,
    status,
    mode: mode && storedMode(mode),
    id: idRange(input),
  };
  const take = input.limit + 1;
  const rows = search
    ? await searchRuns(ctx, where, { text: search, take, signal })
    : await newestRuns(ctx, where, take);
  return pageOf(rows, input.limit, (run) => run.id);
});
