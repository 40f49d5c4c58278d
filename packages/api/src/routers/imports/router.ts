import { router } from "../../trpc.ts";
import { saveImported } from "./save-imported.ts";

export const importsRouter = router({
  save: saveImported,
});
