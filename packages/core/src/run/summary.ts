import type { RunResult } from "./events.ts";
import { bold, dim, green, plural, red, yellow } from "./style.ts";

const HEADLINES = {
  succeeded: green("Succeeded"),
  failed: red("Failed"),
  cancelled: yellow("Cancelled"),
  lost: red("Lost"),
};
/** Their detail is the output just above. */
const ALREADY_SHOWN = new Set(["before", "after", "bootstrap", "salt"]);

/** The lines that end a run's log. */
export function summarize(result: RunResult): string {
  const { status, dryRun, counts, states, sls, facts, failure, installedVersion } = result;
  const outcomes = [
    counts.changed && `${counts.changed} changed`,
    counts.pending && `${counts.pending} would change`,
    counts.failed && `${counts.failed} failed`,
    counts.skipped && `${counts.skipped} skipped`,
  ].filter(Boolean);
  const finished = status === "lost" || status === "cancelled" ? " known to have finished" : "";
  const tally =
    states.length > 0 && `${plural(states.length, "state")}${finished}, ${outcomes.join(", ") || "no changes"}`;
  const outcome = installedVersion ? `Salt ${installedVersion} is installed` : tally;
  const lines = [
    `${bold(HEADLINES[status])}${dryRun ? " (dry run)" : ""}${outcome ? `: ${outcome}` : ""}`,
    failure && bold(failure.message),
    failure && !ALREADY_SHOWN.has(failure.code) && failure.detail !== failure.message && failure.detail,
    failure?.hint,
    facts &&
      dim(`Minion ${facts.minionId}, Salt ${facts.saltVersion}${sls.length > 0 ? `, SLS ${sls.join(", ")}` : ""}`),
    facts?.unversionedInputs.length && yellow(`Unversioned inputs: ${facts.unversionedInputs.join(", ")}`),
  ];
  return `\n${lines.filter(Boolean).join("\n")}\n`;
}
