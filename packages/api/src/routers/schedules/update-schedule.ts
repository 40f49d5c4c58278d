import { audit } from "@salt/runner";
import { found } from "../../errors.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { checkSchedule, scheduleInput } from "./fields.ts";

/** Replaces the whole schedule. */
export const updateSchedule = operatorProcedure.input(scheduleInput.extend({ id })).mutation(async ({ ctx, input }) => {
  const where = { id: input.id, teamId: ctx.teamId };
  const before = found(await ctx.db.schedule.findUnique({ where }), "schedule");
  // A removed host stays listed, since an empty list would mean every host that uses the configuration.
  const added = new Set(input.hostIds).difference(new Set(before.hostIds));
  const data = { ...(await checkSchedule(ctx, { ...input, hostIds: [...added] })), hostIds: input.hostIds };
  await ctx.db.$transaction(async (tx) => {
    const { cron, mode, enabled } = input;
    await audit(tx, ctx.actor, "schedule.updated", await tx.schedule.update({ where, data }), { cron, mode, enabled });
  });
});
