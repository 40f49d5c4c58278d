import { router } from "../../trpc.ts";
import { editBundle } from "./edit-bundle.ts";
import { getBundleFile } from "./get-bundle-file.ts";
import { getBundleSummary } from "./get-bundle-summary.ts";
import { getBundle } from "./get-bundle.ts";
import { lintBundles } from "./lint-bundles.ts";

export const bundlesRouter = router({
  describe: getBundleSummary,
  get: getBundle,
  file: getBundleFile,
  edit: editBundle,
  lint: lintBundles,
});
