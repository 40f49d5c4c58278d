import { isObject, type Json, type JsonObject } from "../json.ts";
import type { Masker } from "../masking/masker.ts";
import type { StateCounts, StateOutcome, StateResult } from "../run/events.ts";

export const REQUISITE_FAILED = "One or more requisite failed: ";

export function textOf(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(textOf).join("\n");
  return isObject(value) ? JSON.stringify(value) : String(value ?? "");
}

/** A tag is `module_|-id_|-name_|-function`, where the id and the name can hold anything. */
export function functionOf(tag: string): string {
  const parts = tag.split("_|-");
  return `${parts[0]}.${parts.at(-1)}`;
}

function outcomeOf({ result, changes, comment }: JsonObject): StateOutcome {
  if (result === null) return "pending";
  if (result !== true) return textOf(comment).startsWith(REQUISITE_FAILED) ? "skipped" : "failed";
  return changes && Object.keys(changes).length > 0 ? "changed" : "unchanged";
}

export function readState(
  identity: Pick<StateResult, "key" | "order">,
  tag: string,
  raw: JsonObject,
  masker: Masker,
): StateResult {
  const text = (value: Json | undefined): string => masker.mask(textOf(value));
  const [, id, name] = tag.split("_|-");
  return {
    ...identity,
    id: text(raw.__id__ ?? id),
    name: text(raw.name ?? name),
    function: text(functionOf(tag)),
    sls: text(raw.__sls__) || undefined,
    outcome: outcomeOf(raw),
    comment: text(raw.comment),
    changes: masker.maskData(raw.changes ?? {}),
    warnings: Array.isArray(raw.warnings) ? raw.warnings.map(text) : [],
    startTime: text(raw.start_time) || undefined,
    durationMs: Number.parseFloat(textOf(raw.duration)) || 0,
    causedBy: [],
  };
}

/** Sorts the states into the order of the run, and traces each skipped one back to the failures behind it. */
export function traceCauses(states: Iterable<StateResult>): StateResult[] {
  const causes = new Map<string, string[]>();
  return [...states]
    .sort((a, b) => a.order - b.order)
    .map((state) => {
      if (state.outcome !== "failed" && state.outcome !== "skipped") return state;
      const requisites = state.outcome === "skipped" ? state.comment.slice(REQUISITE_FAILED.length).split(", ") : [];
      const causedBy = [...new Set(requisites.flatMap((requisite) => causes.get(requisite) ?? []))];
      const reference = `${state.sls}.${state.id}`;
      causes.set(reference, [
        ...new Set([...(causes.get(reference) ?? []), ...(state.outcome === "failed" ? [state.key] : causedBy)]),
      ]);
      return { ...state, causedBy };
    });
}

export function countOutcomes(states: readonly StateResult[]): StateCounts {
  const counts = { unchanged: 0, changed: 0, pending: 0, failed: 0, skipped: 0 };
  for (const { outcome } of states) counts[outcome] += 1;
  return counts;
}
