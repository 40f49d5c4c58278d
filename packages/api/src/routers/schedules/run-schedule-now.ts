import { audit, fireSchedule, syncSourcesOf } from "@salt/runner";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** Its next time stays as it is. */
export const runScheduleNow = operatorProcedure.input(byId).mutation(async ({ ctx, input: { id } }) => {
  const { configurationId } = found(
    await ctx.db.schedule.findUnique({ where: { id, teamId: ctx.teamId } }),
    "schedule",
  );
  await syncSourcesOf(ctx, ctx.actor, configurationId);
  return ctx.db.$transaction(async (tx) => {
    const schedule = await tx.schedule.update({ where: { id }, data: { lastAt: new Date(), lastProblem: null } });
    await audit(tx, ctx.actor, "schedule.started", schedule);
    return { rolloutIds: await fireSchedule(ctx, tx, schedule, ctx.actor.id) };
  });
});
