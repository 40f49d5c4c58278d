import { audit, startApprovedRuns } from "@salt/runner";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { decide, ownApproval } from "./own-approval.ts";

export const approveRequest = operatorProcedure.input(byId).mutation(async ({ ctx, input: { id } }) => {
  const { barredIds, requesterName } = await ownApproval(ctx, id);
  if (barredIds.includes(ctx.actor.id))
    throw new Refusal("FORBIDDEN", "You are behind this request, so a second person must approve it");
  await ctx.db.$transaction(async (tx) => {
    await decide(ctx, tx, id, { status: "approved" });
    await startApprovedRuns(ctx, tx, id);
    await audit(tx, ctx.actor, "approval.approved", { id, name: `Request by ${requesterName}` });
  });
});
