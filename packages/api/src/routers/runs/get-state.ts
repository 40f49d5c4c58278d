import type { StateDetail } from "@salt/runner";
import * as z from "zod";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

export const getState = operatorProcedure.input(byId.extend({ order: z.int32() })).query(async ({ ctx, input }) => {
  const state = await ctx.db.runState.findFirst({
    where: { runId: input.id, order: input.order, run: { teamId: ctx.teamId } },
  });
  return found(state, "state").detail as StateDetail;
});
