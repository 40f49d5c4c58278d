import { router } from "../../trpc.ts";
import { createSource } from "./create-source.ts";
import { listSources } from "./list-sources.ts";
import { removeSource } from "./remove-source.ts";
import { replaceSecret } from "./replace-secret.ts";
import { syncNow } from "./sync-now.ts";
import { updateSource } from "./update-source.ts";

export const gitRouter = router({
  list: listSources,
  create: createSource,
  update: updateSource,
  remove: removeSource,
  sync: syncNow,
  replaceSecret,
});
