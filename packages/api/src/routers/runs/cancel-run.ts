import { cancelRuns } from "@salt/runner";
import { audit } from "../../audit.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun } from "./own-run.ts";

/** A run that has already ended stays as it is. */
export const cancelRun = operatorProcedure.input(byId).mutation(async ({ ctx, input }) => {
  const { id, hostName } = await ownRun(ctx, input.id);
  await ctx.db.$transaction(async (tx) => {
    if ((await cancelRuns(ctx, tx, { id })) > 0) await audit(tx, ctx.actor, "run.cancelled", { id, name: hostName });
  });
});
