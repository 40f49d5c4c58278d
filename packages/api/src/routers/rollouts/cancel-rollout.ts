import { advanceRollout, audit, cancelRuns } from "@salt/runner";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { withRollout } from "./summary.ts";

/** Also cancels the runs that are under way. To let those finish, pause first. */
export const cancelRollout = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  withRollout(ctx, id, async (tx, rollout) => {
    if (rollout.finishedAt) return;
    await tx.rollout.update({ where: { id }, data: { status: "cancelled" } });
    await cancelRuns(ctx, tx, { rolloutId: id });
    await advanceRollout(ctx, tx, id);
    await audit(tx, ctx.actor, "rollout.cancelled", rollout);
  }),
);
