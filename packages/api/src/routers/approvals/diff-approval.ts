import { compareSnapshots } from "../../content/snapshot.ts";
import { byId, id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { requestSnapshots } from "./own-approval.ts";

export const diffApproval = operatorProcedure
  .input(byId.extend({ runId: id }))
  .query(async ({ ctx, input }) => compareSnapshots(ctx, ...(await requestSnapshots(ctx, input))));
