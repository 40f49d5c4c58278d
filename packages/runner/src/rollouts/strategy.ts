import type { Amount, Strategy } from "../model.ts";

function countOf(amount: Amount, total: number, round: (value: number) => number): number {
  return "count" in amount ? amount.count : round((amount.percent * total) / 100);
}

/** The batch, counted from 0, of each of this many hosts. */
export function batchesOf({ canary, batch }: Strategy, hostCount: number): number[] {
  const size = Math.max(1, countOf(batch, hostCount, Math.ceil));
  return Array.from({ length: hostCount }, (_, index) =>
    index < canary ? 0 : Math.floor((index - canary) / size) + (canary > 0 ? 1 : 0),
  );
}

/** How many hosts may fail without stopping the rest. */
export function maxFailuresOf({ maxFailures }: Strategy, hostCount: number): number | null {
  return maxFailures && countOf(maxFailures, hostCount, Math.floor);
}
