import { modeOf, sealedInputs } from "@salt/runner";
import * as z from "zod";
import { invalid } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { orderRuns, ownHosts, runnableVersion } from "./order-runs.ts";
import { ownRun } from "./own-run.ts";

/** Runs the same version with the same options. `mode` turns a dry run into the real one, or the reverse. */
export const repeatRun = operatorProcedure
  .input(byId.extend({ mode: z.enum(["apply", "dry-run"]).optional() }))
  .mutation(async ({ ctx, input }) => {
    const run = await ownRun(ctx, input.id);
    if (run.mode === "install" && input.mode) throw invalid("mode", "can't be set for an install");
    return orderRuns(ctx, [
      {
        hosts: await ownHosts(ctx, [run.hostId]),
        version: run.versionId ? await runnableVersion(ctx, { id: run.versionId }) : undefined,
        mode: input.mode ?? modeOf(run.mode),
        options: sealedInputs.open(ctx.vault, run.id, run.sealedInputs).options,
      },
    ]);
  });
