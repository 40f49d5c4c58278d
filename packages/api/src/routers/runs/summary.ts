import type { Failure, StateCounts } from "@salt/core";
import type { Run } from "@salt/db";
import {
  journalOf,
  lineCountOf,
  modeOf,
  PLAIN_CAUSES,
  type RunMode,
  type RunOutcome,
  type RunProgress,
  type RunStatus,
} from "@salt/runner";
import type { Actor } from "../../auth/identify.ts";
import { atLeast } from "../../roles.ts";

export const WITHOUT_BULK = { sealedInputs: true, sealedAccess: true, journal: true, outcome: true } as const;

export interface RunSummary {
  id: string;
  status: RunStatus;
  mode: RunMode;
  /** The host, the configuration and the person may have been removed since. */
  host: { id: string; name: string };
  configuration: { id: string; name: string } | null;
  version: { id: string; number: number } | null;
  actor: { id: string | null; name: string };
  createdAt: string;
  startedAt: string | null;
  finishedAt: string | null;
  durationMs: number | null;
  counts: StateCounts | null;
  rolloutId: string | null;
  approvalId: string | null;
}

export interface RunState extends RunSummary {
  cancelRequested: boolean;
  progress: RunProgress;
  exitCode: number | null;
  failure: Failure | null;
  /** Why it was cancelled or skipped before it started. */
  reason: string | null;
  sls: string[];
  lineCount: number;
}

export function failureFor(actor: Actor, run: Pick<Run, "outcome">): Failure | null {
  const failure = (run.outcome as RunOutcome | null)?.failure;
  if (!failure) return null;
  return atLeast(actor.role, "operator") ? failure : { code: failure.code, message: PLAIN_CAUSES[failure.code] };
}

export function runSummary(run: Omit<Run, keyof typeof WITHOUT_BULK>): RunSummary {
  const { id, status, configurationId, versionId, startedAt, finishedAt } = run;
  return {
    id,
    status,
    mode: modeOf(run.mode),
    host: { id: run.hostId, name: run.hostName },
    configuration: configurationId ? { id: configurationId, name: run.configurationName ?? "" } : null,
    version: versionId ? { id: versionId, number: run.versionNumber ?? 0 } : null,
    actor: { id: run.actorId, name: run.actorName },
    createdAt: run.createdAt.toISOString(),
    startedAt: startedAt?.toISOString() ?? null,
    finishedAt: finishedAt?.toISOString() ?? null,
    durationMs: startedAt && finishedAt && finishedAt.getTime() - startedAt.getTime(),
    counts: run.counts as StateCounts | null,
    rolloutId: run.rolloutId,
    approvalId: run.approvalId,
  };
}

export function runState(actor: Actor, run: Run): RunState {
  const { progress, log } = journalOf(run);
  const outcome = run.outcome as RunOutcome | null;
  const facts = progress.facts && { ...progress.facts, unversionedInputs: [] };
  return {
    ...runSummary(run),
    cancelRequested: run.cancelRequested,
    progress: atLeast(actor.role, "operator") ? progress : { ...progress, current: undefined, facts },
    exitCode: outcome?.exitCode ?? null,
    failure: failureFor(actor, run),
    reason: outcome?.reason ?? null,
    sls: outcome?.sls ?? [],
    lineCount: lineCountOf(log),
  };
}
