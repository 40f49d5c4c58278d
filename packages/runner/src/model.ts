// The part of the package that also runs in a browser.
import type { Arguments, Failure, HostFacts, JsonObject, Layer, Phase } from "@salt/core/model";

export const UNFINISHED_STATUSES = ["queued", "running"] as const;
export const RUN_STATUSES = [...UNFINISHED_STATUSES, "succeeded", "failed", "cancelled", "lost"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export function isFinished(status: RunStatus): boolean {
  return !UNFINISHED_STATUSES.some((unfinished) => unfinished === status);
}

export const RUN_MODES = ["apply", "dry-run", "install"] as const;
export type RunMode = (typeof RUN_MODES)[number];

export interface SecretValue {
  kind: "pillar" | "grain";
  /** With colons between levels, as in `db:password`. */
  key: string;
  value: string;
}

export interface HostValues {
  pillar: JsonObject;
  grains: JsonObject;
  secrets: SecretValue[];
}

/** A pillar layer for the hosts that are listed or have one of the tags. */
export interface ScopedLayer extends Layer {
  hostIds: string[];
  tags: string[];
}

export interface VersionContent {
  arguments: Arguments;
  pillar: JsonObject;
  secrets: SecretValue[];
  scopedPillar: ScopedLayer[];
}

/** What one run does differently from its version. */
export interface OneOffOptions {
  sls?: string[];
  stateId?: string;
  pillar?: JsonObject;
  /** For an install. */
  saltVersion?: string;
}

export interface RunInputs {
  options: OneOffOptions;
  host: { id: string; user: string; minionId: string | null; tags: string[]; pillar: JsonObject; grains: JsonObject };
}

export interface RunProgress {
  phases: { phase: Phase; startedAt: string }[];
  done: number;
  total: number;
  current?: { id: string; name: string; function: string };
  facts?: HostFacts;
}

export interface RunOutcome {
  exitCode: number;
  saltExitCode?: number;
  failure?: Failure;
  sls: string[];
}
