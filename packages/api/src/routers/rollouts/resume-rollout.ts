import { advanceRollout, audit } from "@salt/runner";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { withRollout } from "./summary.ts";

export const resumeRollout = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  withRollout(ctx, id, async (tx, rollout) => {
    if (rollout.status !== "paused") throw new Refusal("CONFLICT", "Only a paused rollout can be resumed");
    await tx.rollout.update({ where: { id }, data: { status: "running" } });
    await advanceRollout(ctx, tx, id);
    await audit(tx, ctx.actor, "rollout.resumed", rollout);
  }),
);
