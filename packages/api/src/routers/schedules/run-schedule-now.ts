import { audit, fireSchedule } from "@salt/runner";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** Its next time stays as it is. */
export const runScheduleNow = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const data = { lastAt: new Date(), lastProblem: null };
    const schedule = found(
      (await tx.schedule.updateManyAndReturn({ where: { id, teamId: ctx.teamId }, data }))[0],
      "schedule",
    );
    await audit(tx, ctx.actor, "schedule.started", schedule);
    return { rolloutIds: await fireSchedule(ctx, tx, schedule, ctx.actor.id) };
  }),
);
