import { router } from "../../trpc.ts";
import { createConfiguration } from "./create-configuration.ts";
import { getConfiguration } from "./get-configuration.ts";
import { listConfigurations } from "./list-configurations.ts";
import { removeConfiguration } from "./remove-configuration.ts";
import { restoreVersion } from "./restore-version.ts";
import { saveConfiguration } from "./save-configuration.ts";
import { updateConfiguration } from "./update-configuration.ts";

export const configurationsRouter = router({
  list: listConfigurations,
  get: getConfiguration,
  create: createConfiguration,
  save: saveConfiguration,
  update: updateConfiguration,
  restore: restoreVersion,
  remove: removeConfiguration,
});
