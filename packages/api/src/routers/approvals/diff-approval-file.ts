import { diffFile, fileInTree } from "../../content/snapshot.ts";
import { byId, id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { requestSnapshots } from "./own-approval.ts";

export const diffApprovalFile = operatorProcedure
  .input(byId.extend({ runId: id, ...fileInTree }))
  .query(async ({ ctx, input }) => diffFile(ctx, ...(await requestSnapshots(ctx, input)), input));
