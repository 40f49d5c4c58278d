import { diagnose } from "../salt/diagnose.ts";
import { countOutcomes, traceCauses } from "../salt/state-result.ts";
import { CANCELLED_EXIT_CODE, type Failure, FAILURE_EXIT_CODES, type RunResult, type StateResult } from "./events.ts";
import type { RunPlan } from "./plan.ts";
import type { Evidence } from "./transcript.ts";

const SIGNALLED = 128;
const LAST_SIGNAL = 64;

export type Verdict = Failure | "succeeded" | "cancelled";

export function lost(message: string, detail?: string): Failure {
  return {
    code: "lost",
    message,
    detail,
    hint: "Nothing was applied again. Look at the host, or make a dry run, before you run it again.",
  };
}

function saltFailure({ saltExitCode, recentOutput }: Evidence): Failure {
  const lines = recentOutput.split("\n").filter((line) => line.trim() !== "");
  const cause =
    lines.findLast((line) => /^(salt-call: error:|Passed invalid|Error running)/.test(line)) ??
    lines.at(-1) ??
    "it printed nothing";
  return {
    code: "salt",
    message: `salt-call exited with ${saltExitCode}: ${cause.trim().slice(0, 500)}`,
    detail: lines.slice(-40).join("\n"),
  };
}

/** Success needs evidence: Salt's states, its exit code, and the end of the last command. */
export function judge(evidence: Evidence, plan: RunPlan): Verdict {
  const { answer, saltExitCode, seen } = evidence;
  if (evidence.failure) return evidence.failure;
  if (seen.has("cancelled")) return "cancelled";
  const interrupted = lost("The run ended on the host without a result. The host may have rebooted");
  if (plan.mode === "install") return seen.has("installed") ? "succeeded" : interrupted;
  if (!answer) {
    // Salt exits with 0 when it is told to terminate, as it is when the host shuts down.
    const wasKilled = !saltExitCode || (saltExitCode > SIGNALLED && saltExitCode <= SIGNALLED + LAST_SIGNAL);
    return wasKilled ? interrupted : saltFailure(evidence);
  }
  const failure = diagnose({ ...evidence, ...answer, states: traceCauses(evidence.states.values()) }, plan.trees);
  if (failure) return failure;
  if (saltExitCode === undefined) return interrupted;
  if (saltExitCode !== 0) return saltFailure(evidence);
  if (plan.hasAfter && !seen.has("after-succeeded"))
    return lost("Salt succeeded, but the after commands ended without a result. The host may have rebooted");
  return "succeeded";
}

function slsOf(states: readonly StateResult[]): string[] {
  return [...new Set(states.flatMap(({ sls }) => sls ?? []))];
}

export function resultOf(
  verdict: Verdict,
  evidence: Evidence,
  options: { dryRun: boolean; noExitOnFailure: boolean },
): RunResult {
  const states = traceCauses(evidence.states.values());
  const { facts, saltExitCode, installedVersion } = evidence;
  const known = {
    dryRun: options.dryRun,
    counts: countOutcomes(states),
    sls: slsOf(states),
    facts,
    saltExitCode,
    installedVersion,
    states,
  };
  if (verdict === "succeeded") return { status: verdict, exitCode: 0, ...known };
  if (verdict === "cancelled") return { status: verdict, exitCode: CANCELLED_EXIT_CODE, ...known };
  const exitCode = FAILURE_EXIT_CODES[verdict.code];
  return {
    status: verdict.code === "lost" ? "lost" : "failed",
    exitCode: exitCode === 1 && options.noExitOnFailure ? 0 : exitCode,
    failure: verdict,
    ...known,
  };
}
