import { audit } from "@salt/runner";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

export const removeSchedule = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const schedule = found(await tx.schedule.findUnique({ where: { id, teamId: ctx.teamId } }), "schedule");
    await tx.schedule.delete({ where: { id } });
    await audit(tx, ctx.actor, "schedule.removed", schedule);
  }),
);
