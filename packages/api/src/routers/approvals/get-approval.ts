import { byId } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { ownApproval, requestedRuns } from "./own-approval.ts";
import { summarizeApproval } from "./summary.ts";

export const getApproval = viewerProcedure.input(byId).query(async ({ ctx, input: { id } }) => {
  const summary = await summarizeApproval(ctx, await ownApproval(ctx, id));
  const groups = Map.groupBy(await requestedRuns(ctx, id), (run) => run.key).values();
  return {
    ...summary,
    /** Hosts that would see the same change. `approvals.diff` shows it, given any run of the group. */
    groups: [...groups].map((runs) => runs.map(({ key: _, ...run }) => run)),
  };
});
