import type { StateOutcome, StateResult } from "@salt/core/model";

export type StateRow = Pick<
  StateResult,
  "key" | "id" | "name" | "function" | "sls" | "outcome" | "order" | "durationMs" | "causedBy"
>;

export const STATE_FILTERS = ["all", "failed", "changed"] as const;
export type StateFilter = (typeof STATE_FILTERS)[number];

export const STATE_ORDERS = ["failures", "timeline", "slowest"] as const;
export type StateOrder = (typeof STATE_ORDERS)[number];

const RANKS: Record<StateOutcome, number> = { failed: 0, skipped: 1, changed: 2, pending: 2, unchanged: 3 };

export function passes(filter: StateFilter, { outcome }: StateRow): boolean {
  if (filter === "failed") return outcome === "failed" || outcome === "skipped";
  return filter === "all" || outcome === "changed" || outcome === "pending";
}

export function mentions(query: string, state: StateRow): boolean {
  return `${state.id}\n${state.name}\n${state.function}\n${state.sls ?? ""}`
    .toLowerCase()
    .includes(query.toLowerCase());
}

/** Each failure is followed by the states that it held up. Then come the changes, then the rest. */
function failuresFirst<Row extends StateRow>(inRunOrder: readonly Row[]): Row[] {
  const firstCause = new Map<string, number>();
  for (const { key, outcome, order, causedBy } of inRunOrder) {
    if (outcome === "failed") firstCause.set(key, order);
    if (outcome === "skipped")
      firstCause.set(key, Math.min(order, ...causedBy.map((cause) => firstCause.get(cause) ?? order)));
  }
  const group = ({ key }: Row): number => firstCause.get(key) ?? Number.MAX_SAFE_INTEGER;
  return inRunOrder.toSorted((a, b) => group(a) - group(b) || RANKS[a.outcome] - RANKS[b.outcome]);
}

export function arrange<Row extends StateRow>(states: readonly Row[], order: StateOrder): Row[] {
  const inRunOrder = states.toSorted((a, b) => a.order - b.order);
  if (order === "failures") return failuresFirst(inRunOrder);
  return order === "slowest" ? inRunOrder.toSorted((a, b) => b.durationMs - a.durationMs) : inRunOrder;
}

/** Where a state lies in the time that all states took, as shares of it. */
export interface Span {
  start: number;
  length: number;
}

export function spansOf(states: readonly StateRow[]): Map<string, Span> {
  const total = states.reduce((sum, state) => sum + state.durationMs, 0) || 1;
  const spans = new Map<string, Span>();
  let elapsed = 0;
  for (const { key, durationMs } of arrange(states, "timeline")) {
    spans.set(key, { start: elapsed / total, length: durationMs / total });
    elapsed += durationMs;
  }
  return spans;
}
