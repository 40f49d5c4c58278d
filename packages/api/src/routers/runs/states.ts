import type { StateDetail, StateSummary } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";

/** Small details come with the list, so that most runs need no further request. */
const INLINE = { bytes: 16_384, states: 300 };

export interface StateRow extends StateSummary {
  /** Null when it is left to `runs.state`, and always for viewers. */
  detail: StateDetail | null;
}

export async function readStates(
  { db }: TeamContext,
  runId: string,
  { from = 0, withDetail = false } = {},
): Promise<StateRow[]> {
  const rows = await db.$queryRaw<{ summary: StateSummary; detail: StateDetail | null }[]>`
    WITH inline AS (
      SELECT "order" FROM "RunState" WHERE ${withDetail} AND "runId" = ${runId}::uuid AND "order" >= ${from}
      ORDER BY array_position(ARRAY['failed', 'changed', 'pending', 'skipped'], summary->>'outcome'), "order" LIMIT ${INLINE.states})
    SELECT summary, CASE WHEN "order" IN (SELECT * FROM inline) AND length(detail::text) <= ${INLINE.bytes} THEN detail END AS detail
    FROM "RunState" WHERE "runId" = ${runId}::uuid AND "order" >= ${from} ORDER BY "order"`;
  return rows.map(({ summary, detail }) => ({ ...summary, detail }));
}

/** Ids and names are often made from pillar values, so a viewer gets only where each state came from and how it went. */
export function forViewer(states: readonly StateRow[]): StateRow[] {
  const keys = new Map(states.map(({ key, order }) => [key, String(order)]));
  return states.map(({ order, sls, function: name, outcome, durationMs, startTime, causedBy }) => ({
    order,
    sls,
    function: name,
    outcome,
    durationMs,
    startTime,
    key: String(order),
    id: "",
    name: "",
    causedBy: causedBy.flatMap((key) => keys.get(key) ?? []),
    detail: null,
  }));
}
