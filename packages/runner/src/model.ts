import type { Arguments, Failure, FailureCode, HostFacts, JsonObject, Layer, Phase } from "@salt/core/model";
// The part of the package that also runs in a browser.

/** A held run waits for its batch of a rollout. A skipped one was never reached, because its rollout stopped. */
export const WAITING_STATUSES = ["awaiting_approval", "held", "queued"] as const;
export const UNFINISHED_STATUSES = [...WAITING_STATUSES, "running"] as const;
export const FAILED_STATUSES = ["failed", "lost"] as const;
export const RUN_STATUSES = [...UNFINISHED_STATUSES, "succeeded", ...FAILED_STATUSES, "cancelled", "skipped"] as const;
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
  /** The values of its secrets are keyed hashes, which only tell whether one has changed. */
  host: HostValues & { id: string; user: string; minionId: string | null; tags: string[] };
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
  /** Why it never started. */
  reason?: string;
  /** What it has in common with the runs of its likeness. */
  label?: string;
}

export const DEFAULT_POOL = "default";
export const UPLOAD_LIFETIME_MS = 3600_000;
export const POOL_NAME = /^[\w-]{1,40}$/;
export const MAX_HOSTS_AT_ONCE = 10_000;

export const ROLLOUT_STATUSES = [
  "awaiting_approval",
  "running",
  "paused",
  "succeeded",
  "failed",
  "stopped",
  "cancelled",
] as const;
export type RolloutStatus = (typeof ROLLOUT_STATUSES)[number];

export const APPROVAL_STATUSES = ["pending", "approved", "rejected", "void"] as const;

/** Of a rollout's hosts. */
export type Amount = { count: number } | { percent: number };

export type Strategy = {
  /** How many hosts go first, by themselves. If one of them fails, the rest are skipped. */
  canary: number;
  batch: Amount;
  /** When more than this have failed, the rest are skipped. Null never stops. */
  maxFailures: Amount | null;
};

export const NOTIFICATION_EVENTS = ["failure", "drift", "approval"] as const;
export type NotificationEvent = (typeof NOTIFICATION_EVENTS)[number];

export interface EmailTarget {
  kind: "email";
  host: string;
  port: number;
  security: "tls" | "starttls" | "none";
  user?: string;
  password?: string;
  from: string;
  to: string[];
}

export type ChannelTarget =
  | { kind: "webhook"; url: string; signingSecret: string }
  | { kind: "slack"; url: string }
  | EmailTarget;

/** Salt's and the host's own words can quote the pillar, so viewers and notifications get these in their place. */
export const PLAIN_CAUSES: Record<FailureCode, string> = {
  invalid_input: "The configuration could not be used",
  dns: "The host's name was not found",
  unreachable: "The host could not be reached",
  login: "The host refused the login",
  host_key_unknown: "The host's key has not been approved",
  host_key_changed: "The host's key has changed",
  sudo: "sudo refused",
  busy: "The host stayed busy with another run",
  host: "The host could not be prepared",
  before: "A command before Salt failed",
  bootstrap: "Salt could not be installed",
  render: "The states could not be rendered",
  pillar: "The pillar could not be rendered",
  no_states: "There were no states to apply",
  states: "Some states failed",
  salt: "Salt failed",
  after: "A command after Salt failed",
  lost: "The outcome is not known",
};

/** The label of the runs in a rollout that changed nothing. */
export const NO_CHANGES = "No changes";
