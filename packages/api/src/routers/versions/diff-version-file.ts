import { diffFile, fileInTree } from "../../content/snapshot.ts";
import { operatorProcedure } from "../../trpc.ts";
import { twoVersions, versionSnapshot } from "./version-snapshot.ts";

export const diffVersionFile = operatorProcedure
  .input(twoVersions.extend(fileInTree))
  .query(async ({ ctx, input }) =>
    diffFile(ctx, await versionSnapshot(ctx, input.from), await versionSnapshot(ctx, input.to), input),
  );
