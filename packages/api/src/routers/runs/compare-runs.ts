import * as z from "zod";
import { compareSnapshots } from "../../content/snapshot.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun, runSnapshot } from "./own-run.ts";
import { readStates, type StateRow } from "./states.ts";
import { runSummary } from "./summary.ts";

interface StatePair {
  key: string;
  from: StateRow | null;
  to: StateRow | null;
}

/** By key, and what is left by id and function, since a key changes when a state's name is edited. */
function pairUp(before: readonly StateRow[], after: readonly StateRow[]): StatePair[] {
  const [byKey, laterKeys] = [new Map(before.map((state) => [state.key, state])), new Set(after.map(({ key }) => key))];
  const idOf = (state: StateRow): string => `${state.function} ${state.id}`;
  const left = Map.groupBy(
    before.filter(({ key }) => !laterKeys.has(key)),
    idOf,
  );
  const paired = after.map((to) => ({
    key: to.key,
    from: byKey.get(to.key) ?? left.get(idOf(to))?.shift() ?? null,
    to,
  }));
  return [...paired, ...[...left.values()].flat().map((from) => ({ key: from.key, from, to: null }))];
}

export const compareRuns = operatorProcedure.input(z.object({ from: id, to: id })).query(async ({ ctx, input }) => {
  const [from, to] = [await ownRun(ctx, input.from), await ownRun(ctx, input.to)];
  const pairs = pairUp(await readStates(ctx, from.id), await readStates(ctx, to.id));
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
