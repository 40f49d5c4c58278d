import { audit, cancelWaitingRuns, voidApprovals } from "@salt/runner";
import { requireRole } from "../../auth/identify.ts";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { lockHost } from "./own-host.ts";

/** Its runs stay in the history. */
export const removeHost = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const host = await lockHost(ctx, tx, id);
    if (host.protected) requireRole(ctx.actor, "admin", "remove a protected host");
    await voidApprovals(ctx, tx, ctx.actor, { hostId: id }, `${ctx.actor.name} removed ${host.name}`);
    await cancelWaitingRuns(ctx, tx, { hostId: id }, { reason: "Its host was removed" });
    if ((await tx.run.count({ where: { busyHostId: id } })) > 0) {
      throw new Refusal("CONFLICT", `A run is under way on ${host.name}. Cancel it, or wait for it to end`);
    }
    await tx.host.delete({ where: { id } });
    await audit(tx, ctx.actor, "host.removed", host);
  }),
);
