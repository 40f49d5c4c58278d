import { ROLLOUT_STATUSES } from "@salt/runner";
import * as z from "zod";
import { id, idRange, limit, pageOf } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { summarizeRollouts } from "./summary.ts";

const filter = z.object({
  configurationId: id.optional(),
  scheduleId: id.optional(),
  status: z.enum(ROLLOUT_STATUSES).optional(),
  cursor: id.nullish(),
  limit,
});

export const listRollouts = viewerProcedure.input(filter.prefault({})).query(async ({ ctx, input }) => {
  const { configurationId, scheduleId, status } = input;
  const rows = await ctx.db.rollout.findMany({
    where: { teamId: ctx.teamId, configurationId, scheduleId, status, id: idRange(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return pageOf(await summarizeRollouts(ctx, rows), input.limit, (rollout) => rollout.id);
});
