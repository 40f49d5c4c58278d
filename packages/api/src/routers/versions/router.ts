import { router } from "../../trpc.ts";
import { compareVersions } from "./compare-versions.ts";
import { diffVersionFile } from "./diff-version-file.ts";
import { getVersionFile } from "./get-version-file.ts";
import { getVersion } from "./get-version.ts";
import { listVersions } from "./list-versions.ts";

export const versionsRouter = router({
  list: listVersions,
  get: getVersion,
  file: getVersionFile,
  compare: compareVersions,
  fileDiff: diffVersionFile,
});
