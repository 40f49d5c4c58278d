import { compareSnapshots } from "../../content/snapshot.ts";
import { operatorProcedure } from "../../trpc.ts";
import { twoVersions, versionSnapshot } from "./version-snapshot.ts";

export const compareVersions = operatorProcedure
  .input(twoVersions)
  .query(async ({ ctx, input }) =>
    compareSnapshots(ctx, await versionSnapshot(ctx, input.from), await versionSnapshot(ctx, input.to)),
  );
