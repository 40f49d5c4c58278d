import { operatorProcedure } from "../../trpc.ts";
import { byBundleId, describeBundle, ownBundle } from "./summary.ts";

export const getBundle = operatorProcedure.input(byBundleId).query(async ({ ctx, input }) => {
  const { files } = await ownBundle(ctx, input.id);
  return {
    ...(await describeBundle(ctx, input.id)),
    files: files.map(({ path, size, executable }) => ({ path, size, executable })),
  };
});
