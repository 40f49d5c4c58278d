import { announceRuns, audit, RUN_KEYS } from "@salt/runner";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { withRollout } from "./summary.ts";

/** Runs that have started go on to their end. */
export const pauseRollout = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  withRollout(ctx, id, async (tx, rollout) => {
    if (rollout.status !== "running") throw new Refusal("CONFLICT", "Only a running rollout can be paused");
    await tx.rollout.update({ where: { id }, data: { status: "paused" } });
    const where = { rolloutId: id, status: "queued" } as const;
    await announceRuns(tx, await tx.run.updateManyAndReturn({ where, data: { status: "held" }, select: RUN_KEYS }));
    await audit(tx, ctx.actor, "rollout.paused", rollout);
  }),
);
