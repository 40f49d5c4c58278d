import { operatorProcedure } from "../../trpc.ts";
import { byBundleId, describeBundle } from "./summary.ts";

export const getBundleSummary = operatorProcedure
  .input(byBundleId)
  .query(({ ctx, input }) => describeBundle(ctx, input.id));
