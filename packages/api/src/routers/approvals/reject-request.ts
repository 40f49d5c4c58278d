import { audit, dropApprovedRuns } from "@salt/runner";
import { byId, line } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { decide, ownApproval } from "./own-approval.ts";

/** This is also how the person who asked withdraws a request. */
export const rejectRequest = operatorProcedure
  .input(byId.extend({ reason: line(500).optional() }))
  .mutation(async ({ ctx, input }) => {
    const { id, requesterName } = await ownApproval(ctx, input.id);
    await ctx.db.$transaction(async (tx) => {
      await decide(ctx, tx, id, { status: "rejected", reason: input.reason });
      await dropApprovedRuns(ctx, tx, id, `${ctx.actor.name} rejected the request`);
      await audit(
        tx,
        ctx.actor,
        "approval.rejected",
        { id, name: `Request by ${requesterName}` },
        { reason: input.reason },
      );
    });
  });
