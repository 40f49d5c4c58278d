import * as z from "zod";
import { diffFile, fileInTree } from "../../content/snapshot.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun, runSnapshot } from "./own-run.ts";

export const diffRunFile = operatorProcedure
  .input(z.object({ from: id, to: id, ...fileInTree }))
  .query(async ({ ctx, input }) => {
    const [from, to] = [await ownRun(ctx, input.from), await ownRun(ctx, input.to)];
    return diffFile(ctx, await runSnapshot(ctx, from), await runSnapshot(ctx, to), input);
  });
