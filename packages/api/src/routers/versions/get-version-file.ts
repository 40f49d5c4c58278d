import { viewFile } from "../../content/file-text.ts";
import { fileInTree, openTree } from "../../content/snapshot.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { versionSnapshot } from "./version-snapshot.ts";

export const getVersionFile = operatorProcedure
  .input(byId.extend(fileInTree))
  .query(async ({ ctx, input }) =>
    viewFile(await openTree(ctx, await versionSnapshot(ctx, input.id), input.tree), input.path),
  );
