import type { StateDetail, StateSummary } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";

/** Small details come with the list, so that most runs need no further request. */
const INLINE = { bytes: 16_384, states: 300 };
const NOTABLE_FIRST = ["failed", "changed", "pending", "skipped", "unchanged"];

export interface StateRow extends StateSummary {
  /** Null when it is left to `runs.state`, and always for viewers. */
  detail: StateDetail | null;
}

export async function readStates(
  { pool }: TeamContext,
  runId: string,
  { from = 0, withDetail = false } = {},
): Promise<StateRow[]> {
  // Through the driver itself, since Prisma takes twice as long over thousands of rows.
  const { rows } = await pool.query<[StateSummary]>({
    text: `SELECT summary FROM "RunState" WHERE "runId" = $1 AND "order" >= $2 ORDER BY "order"`,
    values: [runId, from],
    rowMode: "array",
  });
  const states = rows.map(([summary]): StateRow => Object.assign(summary, { detail: null }));
  if (!withDetail) return states;
  const notable = new Map(
    NOTABLE_FIRST.flatMap((outcome) => states.filter((state) => state.outcome === outcome))
      .slice(0, INLINE.states)
      .map((state) => [state.order, state]),
  );
  const details = await pool.query<Pick<StateRow, "order" | "detail">>(
    `SELECT "order", detail FROM "RunState" WHERE "runId" = $1 AND "order" = ANY($2) AND length(detail::text) <= $3`,
    [runId, [...notable.keys()], INLINE.bytes],
  );
  for (const { order, detail } of details.rows) Object.assign(notable.get(order) ?? {}, { detail });
  return states;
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
