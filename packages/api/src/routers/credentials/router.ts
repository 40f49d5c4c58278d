import { router } from "../../trpc.ts";
import { createCredential } from "./create-credential.ts";
import { listCredentials } from "./list-credentials.ts";
import { removeCredential } from "./remove-credential.ts";
import { updateCredential } from "./update-credential.ts";

export const credentialsRouter = router({
  list: listCredentials,
  create: createCredential,
  update: updateCredential,
  remove: removeCredential,
});
