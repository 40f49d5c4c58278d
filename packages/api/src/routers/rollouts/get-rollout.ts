import { NO_CHANGES, PLAIN_CAUSES, type RunOutcome, type RunStatus } from "@salt/runner";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { ownRollout, summarizeRollouts } from "./summary.ts";

const WORST_FIRST: RunStatus[] = ["failed", "lost", "cancelled", "succeeded"];

interface RolloutRun {
  id: string;
  hostId: string;
  hostName: string;
  /** Counted from 0. With a canary, that is batch 0. */
  batch: number;
  status: RunStatus;
  /** The key of its group, once it has ended. */
  group: string | null;
}

export const getRollout = viewerProcedure.input(byId).query(async ({ ctx, input: { id } }) => {
  const [summary] = await summarizeRollouts(ctx, [await ownRollout(ctx, id)]);
  const [runs, groups, first] = await Promise.all([
    ctx.db.$queryRaw<RolloutRun[]>`
      SELECT id, "hostId", "hostName", batch, status::text, likeness AS "group" FROM "Run" WHERE "rolloutId" = ${id}::uuid ORDER BY id`,
    ctx.db.$queryRaw<{ key: string; count: number; runId: string; status: RunStatus; outcome: RunOutcome }[]>`
      SELECT key, count, id AS "runId", status::text, outcome FROM "Run" JOIN (
        SELECT likeness AS key, count(*)::int, min(id::text)::uuid AS id FROM "Run"
        WHERE "rolloutId" = ${id}::uuid AND likeness IS NOT NULL GROUP BY likeness) alike USING (id)`,
    ctx.db.run.findFirst({ where: { rolloutId: id }, select: { approvalId: true } }),
  ]);
  const labelOf = ({ label = "", failure }: RunOutcome, status: RunStatus): string => {
    if (atLeast(ctx.actor.role, "operator") || status === "cancelled" || label === NO_CHANGES) return label;
    return failure ? PLAIN_CAUSES[failure.code] : "The same changes";
  };
  return {
    ...found(summary, "rollout"),
    approvalId: first?.approvalId ?? null,
    runs,
    /** Runs that failed alike or changed the same states, each with one of them as its example. */
    groups: groups
      .map(({ outcome, ...group }) => ({ ...group, label: labelOf(outcome, group.status) }))
      .toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status) || b.count - a.count),
  };
});
