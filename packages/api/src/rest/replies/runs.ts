import { type Json, PHASES } from "@salt/core";
import { ROLLOUT_STATUSES } from "@salt/runner";
import * as z from "zod";
import {
  actor,
  count,
  failure,
  id,
  mapping,
  named,
  nothing,
  page,
  runMode,
  runStatus,
  text,
  time,
  versionNumber,
} from "./common.ts";

const outcome = z.enum(["unchanged", "changed", "pending", "failed", "skipped"]);
const stateDetail = z.object({ comment: text, changes: z.custom<Json>(), warnings: z.array(text) });
const started = z.object({ runIds: z.array(id), approvalIds: z.array(id) });

const run = z.object({
  id,
  status: runStatus,
  mode: runMode,
  host: named,
  configuration: named.nullable(),
  version: versionNumber.nullable(),
  actor,
  createdAt: time,
  startedAt: time.nullable(),
  finishedAt: time.nullable(),
  durationMs: count.nullable(),
  counts: z.record(outcome, count).nullable(),
  rolloutId: id.nullable(),
  approvalId: id.nullable(),
});

const progress = z.object({
  phases: z.array(z.object({ phase: z.enum(PHASES), startedAt: time })),
  done: count,
  total: count,
  current: z.object({ id: text, name: text, function: text }).optional(),
  facts: z
    .object({
      minionId: text,
      saltVersion: text,
      os: text,
      machineId: text.optional(),
      unversionedInputs: z.array(text),
    })
    .optional(),
});

const amount = z.union([z.object({ count }), z.object({ percent: z.number() })]);
const rolloutStarted = z.object({ id, approvalId: id.nullable() });

const rollout = run.pick({ id: true, mode: true, actor: true, createdAt: true, finishedAt: true }).extend({
  status: z.enum(ROLLOUT_STATUSES),
  configuration: named,
  version: versionNumber,
  scheduleId: id.nullable(),
  strategy: z.object({ canary: count, batch: amount, maxFailures: amount.nullable() }),
  hostCount: count,
  counts: z.partialRecord(runStatus, count),
});

export const RUN_REPLIES = {
  "runs.list": page(run),
  "runs.start": started,
  "runs.get": run.extend({
    cancelRequested: z.boolean(),
    progress,
    exitCode: count.nullable(),
    failure: failure.nullable(),
    reason: text.nullable().describe("Why it was cancelled or skipped before it started"),
    sls: z.array(text),
    lineCount: count,
    options: z.object({ sls: z.array(text), stateId: text, pillar: mapping, saltVersion: text }).partial(),
    command: text.nullable(),
    commits: z.array(z.object({ name: text, commit: text })),
    lastGoodRunId: id.nullable(),
  }),
  "runs.states": z.array(
    z.object({
      key: text,
      id: text,
      name: text,
      function: text,
      sls: text.optional(),
      outcome,
      order: count,
      startTime: text.optional(),
      durationMs: z.number(),
      causedBy: z.array(text).describe("For a skipped state, the keys of the failed states that it waited for"),
      detail: stateDetail.nullable().describe("Null where it must be asked for by the state's order"),
    }),
  ),
  "runs.state": stateDetail,
  "runs.lines": z.object({ from: count, text, lineCount: count, complete: z.boolean() }),
  "runs.again": started,
  "runs.cancel": nothing,
  "rollouts.list": page(rollout),
  "rollouts.start": rolloutStarted,
  "rollouts.get": rollout.extend({
    approvalId: id.nullable(),
    runs: z.array(
      z.object({ id, hostId: id, hostName: text, batch: count, status: runStatus, group: text.nullable() }),
    ),
    groups: z.array(z.object({ key: text, label: text, count, runId: id, status: runStatus })),
  }),
  "rollouts.pause": nothing,
  "rollouts.resume": nothing,
  "rollouts.cancel": nothing,
  "rollouts.retry": rolloutStarted,
};
