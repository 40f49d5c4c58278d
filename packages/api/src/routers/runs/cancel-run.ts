import { advanceRollout, audit, cancelRuns, lockRollout } from "@salt/runner";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun } from "./own-run.ts";

/** A run that has already ended stays as it is. */
export const cancelRun = operatorProcedure.input(byId).mutation(async ({ ctx, input }) => {
  const { id, hostName, rolloutId } = await ownRun(ctx, input.id);
  await ctx.db.$transaction(async (tx) => {
    if (rolloutId) await lockRollout(tx, rolloutId);
    if ((await cancelRuns(ctx, tx, { id })) > 0) await audit(tx, ctx.actor, "run.cancelled", { id, name: hostName });
    if (rolloutId) await advanceRollout(ctx, tx, rolloutId);
  });
});
