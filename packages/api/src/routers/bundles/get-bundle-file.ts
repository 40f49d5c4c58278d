import { viewFile } from "../../content/file-text.ts";
import { bundlePath } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { byBundleId, ownBundle } from "./summary.ts";

export const getBundleFile = operatorProcedure
  .input(byBundleId.extend({ path: bundlePath }))
  .query(async ({ ctx, input }) => viewFile(await ownBundle(ctx, input.id), input.path));
