import type { Json } from "../json.ts";

/** In their usual order. A run has only those that it needs. */
export const PHASES = ["connect", "prepare", "upload", "before", "bootstrap", "swap", "salt", "after"] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_LABELS: Record<Phase, string> = {
  connect: "Connect",
  prepare: "Check host",
  upload: "Upload",
  before: "Before",
  bootstrap: "Install Salt",
  swap: "Place files",
  salt: "Salt",
  after: "After",
};

/** `pending` is a change that a dry run found due. `skipped` did not run because a requisite failed. */
export type StateOutcome = "unchanged" | "changed" | "pending" | "failed" | "skipped";

export interface StateResult {
  /** Unique within a run, and the same from run to run unless the state is renamed. */
  key: string;
  id: string;
  name: string;
  /** Such as `file.managed`. */
  function: string;
  sls?: string;
  outcome: StateOutcome;
  comment: string;
  changes: Json;
  warnings: string[];
  /** Its place in the run, from 0. Unique within a run. */
  order: number;
  /** The host's time of day, as Salt prints it. */
  startTime?: string;
  durationMs: number;
  /** For a skipped state, the keys of the failed states that it waited for. */
  causedBy: string[];
}

export type StateCounts = Record<StateOutcome, number>;

export interface PresentedHostKey {
  hop: "host" | "bastion";
  address: string;
  /** In the form that `host_key` takes. */
  key: string;
  /** As `ssh-keygen -l` prints it. */
  fingerprint: string;
}

export const CANCELLED_EXIT_CODE = 130;

/** The `apply` exit code of each way in which a run can go wrong. */
export const FAILURE_EXIT_CODES = {
  invalid_input: 2,
  dns: 3,
  unreachable: 3,
  login: 3,
  host_key_unknown: 3,
  host_key_changed: 3,
  sudo: 3,
  busy: 3,
  host: 3,
  before: 3,
  bootstrap: 3,
  render: 1,
  pillar: 1,
  no_states: 1,
  states: 1,
  salt: 1,
  after: 1,
  lost: 4,
} as const;
export type FailureCode = keyof typeof FAILURE_EXIT_CODES;

export interface Failure {
  code: FailureCode;
  /** One line that names the cause. */
  message: string;
  /** Salt's or the host's own words. */
  detail?: string;
  /** What to do next. */
  hint?: string;
  /** Where a render error lies. `path` is relative to the tree's root. */
  source?: { tree: "states" | "pillar"; sls: string; path?: string; line?: number };
  /** With `host_key_unknown` and `host_key_changed`. */
  hostKey?: PresentedHostKey;
}

export interface HostFacts {
  minionId: string;
  saltVersion: string;
  os: string;
  /** Tells when two records are one machine. */
  machineId?: string;
  /** Roots and back ends, such as gitfs, that fed the run and are no part of its upload. */
  unversionedInputs: string[];
}

export type RunStatus = "succeeded" | "failed" | "cancelled" | "lost";

export interface RunResult {
  status: RunStatus;
  exitCode: number;
  dryRun: boolean;
  failure?: Failure;
  /** In the order of the run. For a cancelled or lost run, those known to have finished. */
  states: StateResult[];
  counts: StateCounts;
  /** The SLS files that gave the states. */
  sls: string[];
  facts?: HostFacts;
  saltExitCode?: number;
  /** The release that an install left on the host. */
  installedVersion?: string;
}

/** Where a started run is on its host, and how much of its log has been given out. */
export interface RunCursor {
  folder: string;
  offset: number;
}

/** Every text in an event is masked. Output is whole characters, with `\n` line ends and no escapes but colour. */
export type RunEvent =
  | { type: "phase"; phase: Phase }
  | { type: "output"; text: string }
  | { type: "facts"; facts: HostFacts }
  | { type: "state-started"; key: string; id: string; name: string; function: string; total: number }
  | { type: "state-finished"; state: StateResult; total: number }
  /**
   * To resume without a gap or a repeat, store the events since the last checkpoint together with this one.
   * The cursor is absent until the run has started on the host.
   */
  | { type: "checkpoint"; cursor?: RunCursor }
  /** The last event, and the last checkpoint. The host is cleaned up when the caller asks for the next. */
  | { type: "result"; result: RunResult };
