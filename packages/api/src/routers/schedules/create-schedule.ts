import { newId } from "@salt/db";
import { audit } from "@salt/runner";
import { operatorProcedure } from "../../trpc.ts";
import { checkSchedule, scheduleInput } from "./fields.ts";

export const createSchedule = operatorProcedure.input(scheduleInput).mutation(async ({ ctx, input }) => {
  const data = { ...(await checkSchedule(ctx, input)), id: newId(), teamId: ctx.teamId };
  await ctx.db.$transaction(async (tx) => {
    await audit(tx, ctx.actor, "schedule.created", await tx.schedule.create({ data }), {
      cron: input.cron,
      mode: input.mode,
    });
  });
  return { id: data.id };
});
