import { router } from "../../trpc.ts";
import { commitImport } from "./commit-import.ts";
import { previewImport } from "./preview-import.ts";
import { saveImported } from "./save-imported.ts";

export const importsRouter = router({
  save: saveImported,
  preview: previewImport,
  commit: commitImport,
});
