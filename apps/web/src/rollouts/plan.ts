import type { RouterInputs } from "@salt/api";
import type { Strategy } from "@salt/api/model";
import { InvalidInputError } from "@salt/core/model";
import { formatNumber, plural } from "#ui/format.ts";

type Amount = Strategy["batch"];

/** As typed. An empty field leaves the choice to the server. */
export type StrategyDraft = Record<keyof Strategy, string>;

/** What a rollout and a schedule have in common, as their forms hold it. */
export interface PlanDraft {
  configurationId: string | null;
  mode: "apply" | "dry-run";
  hostIds: string[];
  tags: string[];
  strategy: StrategyDraft;
}

export const NO_STRATEGY: StrategyDraft = { canary: "", batch: "", maxFailures: "" };

function refuse(argument: string, message: string): never {
  throw new InvalidInputError([{ argument, message }]);
}

function parseAmount(name: keyof Strategy, text: string, least: number): Amount | undefined {
  if (text.trim() === "") return undefined;
  const [, count, percent] = /^(?:(\d+)|(\d+(?:\.\d+)?) ?%)$/.exec(text.trim()) ?? [];
  if (Number(count) >= least) return { count: Number(count) };
  if (Number(percent) >= least && Number(percent) <= 100) return { percent: Number(percent) };
  return refuse(`strategy.${name}`, `must be a number of hosts from ${least} up, or a share from ${least}% to 100%`);
}

export function parseStrategy({ canary, batch, maxFailures }: StrategyDraft): Partial<Strategy> {
  if (!/^\d*$/.test(canary.trim())) refuse("strategy.canary", "must be a number of hosts, or 0 for none");
  return {
    canary: canary.trim() === "" ? undefined : Number(canary),
    batch: parseAmount("batch", batch, 1),
    maxFailures: parseAmount("maxFailures", maxFailures, 0),
  };
}

export function planOf({
  configurationId,
  mode,
  hostIds,
  tags,
  strategy,
}: PlanDraft): RouterInputs["rollouts"]["start"] {
  if (!configurationId) refuse("configurationId", "choose a configuration");
  return { configurationId, mode, hostIds, tags, strategy: parseStrategy(strategy) };
}

function formatAmount(amount: Amount): string {
  return "count" in amount ? String(amount.count) : `${amount.percent}%`;
}

export function draftOfStrategy({ canary, batch, maxFailures }: Strategy): StrategyDraft {
  return {
    canary: String(canary),
    batch: formatAmount(batch),
    maxFailures: formatAmount(maxFailures ?? { percent: 100 }),
  };
}

export function describeStrategy(strategy: Strategy): string {
  const { batch, maxFailures } = draftOfStrategy(strategy);
  const pace = batch === "100%" ? "all at once" : `${batch} at a time`;
  const order = strategy.canary > 0 ? `${plural(strategy.canary, "canary", "canaries")}, then ${pace}` : pace;
  if (maxFailures === "100%") return order;
  return `${order}, stopping ${/^0%?$/.test(maxFailures) ? "at the first failure" : `when failures exceed ${maxFailures}`}`;
}

const MAX_ROWS = 30;

/** Names the batches. Where there are too many to read, neighbours share a row. */
export function rowsOf<Item>(batches: readonly Item[][], hasCanary: boolean): { name: string; items: Item[] }[] {
  const [canary, rest] = hasCanary ? [batches.slice(0, 1), batches.slice(1)] : [[], batches];
  const perRow = Math.ceil(rest.length / MAX_ROWS);
  const rows = canary.map((items) => ({ name: "Canary", items }));
  for (let first = 0; first < rest.length; first += perRow) {
    const part = rest.slice(first, first + perRow);
    const [from, to] = [first + 1, first + part.length].map(formatNumber);
    rows.push({ name: from === to ? `Batch ${from}` : `Batches ${from}–${to}`, items: part.flat() });
  }
  return rows;
}
