import type { RunResult } from "@salt/core";
import { NO_CHANGES } from "../model.ts";

const NAMED = 5;

function list(ids: readonly string[]): string {
  const named = ids.slice(0, NAMED).map((id) => id.slice(0, 100));
  return named.join(", ") + (ids.length > NAMED ? ` and ${ids.length - NAMED} more` : "");
}

/** What a run has in common with those that failed alike or changed the same states, and that in words. */
export function likenessOf({ status, failure, states }: RunResult): { key: string; label: string } {
  const having = (...outcomes: string[]): typeof states => states.filter(({ outcome }) => outcomes.includes(outcome));
  const byStates = (word: string, chosen: typeof states): { key: string; label: string } => ({
    key: JSON.stringify([status, word, chosen.map((state) => `${state.function} ${state.id}`).toSorted()]),
    label: chosen.length > 0 ? `${word}: ${list([...new Set(chosen.map(({ id }) => id))])}` : NO_CHANGES,
  });
  if (failure?.code === "states") return byStates("Failed", having("failed"));
  if (failure) {
    // Messages about reaching a host name that host.
    const place = failure.source ? [failure.source.sls, failure.source.line] : [];
    return { key: JSON.stringify([status, failure.code, ...place]), label: failure.message };
  }
  if (status === "cancelled") return { key: status, label: "Cancelled" };
  return byStates(having("pending").length > 0 ? "Would change" : "Changed", having("changed", "pending"));
}
