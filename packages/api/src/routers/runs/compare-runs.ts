import * as z from "zod";
import { compareSnapshots } from "../../content/snapshot.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun, runSnapshot } from "./own-run.ts";
import { readStates } from "./states.ts";
import { runSummary } from "./summary.ts";

export const compareRuns = operatorProcedure.input(z.object({ from: id, to: id })).query(async ({ ctx, input }) => {
  const [from, to] = [await ownRun(ctx, input.from), await ownRun(ctx, input.to)];
  const before = new Map((await readStates(ctx, from.id)).map((state) => [state.key, state]));
  const after = new Map((await readStates(ctx, to.id)).map((state) => [state.key, state]));
  const pairs = [...new Set([...after.keys(), ...before.keys()])].map((key) => ({
    key,
    from: before.get(key) ?? null,
    to: after.get(key) ?? null,
  }));
  const states = pairs.filter((pair) => pair.from?.outcome !== pair.to?.outcome);
  return {
    from: runSummary(from),
    to: runSummary(to),
    ...(await compareSnapshots(ctx, await runSnapshot(ctx, from), await runSnapshot(ctx, to))),
    /** Those that came out differently, or that only one of the runs had. */
    states,
    sameStateCount: pairs.length - states.length,
  };
});
