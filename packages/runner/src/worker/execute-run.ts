import {
  CANCELLED_EXIT_CODE,
  checkConnection,
  type Failure,
  FAILURE_EXIT_CODES,
  InvalidInputError,
  run as runOnHost,
  type RunRequest,
  type RunResult,
  Secret,
  valueOrThrow,
} from "@salt/core";
import type { Run } from "@salt/db";
import { connectionOf, WITH_CREDENTIALS } from "../host-connection.ts";
import type { VersionContent } from "../model.ts";
import { modeOf, NO_CONTENT, planRun } from "../runs/plan.ts";
import { type RunAccess, sealedAccess, sealedContent, sealedInputs, sealedValues } from "../sealed.ts";
import type { Services } from "../services.ts";
import { checkProtection, UnidentifiedHostError } from "./check-protection.ts";
import { finishRun } from "./finish-run.ts";
import { Journal } from "./journal.ts";
import { LeaseLostError } from "./leases.ts";
import { watchedBundles } from "./watched-bundles.ts";

/** A run that ends every worker that takes it must not go round for ever. */
const MAX_STALLS = 10;

export type Controls = Required<Pick<RunRequest, "signal" | "detach" | "cacheFolder">>;

function resultOf(run: Run, failure: Failure): RunResult {
  return {
    status: failure.code === "lost" ? "lost" : "failed",
    exitCode: FAILURE_EXIT_CODES[failure.code],
    dryRun: run.mode === "dry_run",
    failure,
    states: [],
    counts: { unchanged: 0, changed: 0, pending: 0, failed: 0, skipped: 0 },
    sls: [],
  };
}

/** Fixed at the start, so that a successor reaches the same machine and masks the same secrets. */
async function accessOf(services: Services, run: Run, content: VersionContent, controls: Controls): Promise<RunAccess> {
  const { db, vault } = services;
  if (run.sealedAccess) return sealedAccess.open(vault, run.id, run.sealedAccess);
  const host = await db.host.findUnique({ where: { id: run.hostId }, include: WITH_CREDENTIALS });
  if (!host) throw new InvalidInputError("The host was removed before the run started");
  await checkProtection(services, run, { host, content }, AbortSignal.any([controls.signal, controls.detach]));
  const access: RunAccess = {
    connection: connectionOf(vault, host),
    versionSecrets: content.secrets,
    hostSecrets: sealedValues.open(vault, host.id, host.sealedValues).secrets,
  };
  const { count } = await db.run.updateMany({
    where: { id: run.id, lease: run.lease },
    data: { sealedAccess: sealedAccess.seal(vault, run.id, access) },
  });
  if (count === 0) throw new LeaseLostError();
  return access;
}

async function follow(services: Services, run: Run, journal: Journal, controls: Controls): Promise<void> {
  const { db, vault } = services;
  const version = run.versionId ? await db.version.findUniqueOrThrow({ where: { id: run.versionId } }) : undefined;
  if (version?.configurationId === null && !run.sealedAccess) {
    throw new InvalidInputError("The configuration was removed before the run started");
  }
  const content = version ? sealedContent.open(vault, version.id, version.sealedContent) : NO_CONTENT;
  const access = await accessOf(services, run, content, controls);
  const inputs = sealedInputs.open(vault, run.id, run.sealedInputs);
  const reached = { connection: access.connection, options: inputs.options };
  const bundles = watchedBundles(services, run.teamId);
  const events = runOnHost({
    ...planRun(modeOf(run.mode), content, inputs, access),
    ...controls,
    id: run.id,
    connection: valueOrThrow(checkConnection(access.connection)),
    secrets: [...access.versionSecrets, ...access.hostSecrets].map(({ value }) => new Secret(value)),
    openBundle: bundles.open,
    detach: AbortSignal.any([controls.detach, bundles.failed, journal.failed]),
    resume: journal.cursor,
    mayHaveStarted: run.sealedAccess !== null,
  });
  for await (const event of events) {
    if (event.type === "checkpoint") await journal.checkpoint(db, event.cursor);
    else if (event.type === "result") await finishRun(services, run, journal, event.result, reached);
    else journal.add(event);
  }
  await journal.written();
  bundles.failed.throwIfAborted();
}

/** Carries a claimed run to its end, or until it is detached. If this throws, the run is still there to be taken over. */
export async function executeRun(services: Services, run: Run, controls: Controls): Promise<void> {
  const journal = new Journal(run);
  if (run.stalls > MAX_STALLS) {
    const failure: Failure = {
      code: "lost",
      message: `${MAX_STALLS} workers in a row stopped while following this run`,
      hint: "Look for this run's id in the workers' logs, and check the host before running it again.",
    };
    return finishRun(services, run, journal, resultOf(run, failure));
  }
  try {
    await follow(services, run, journal, controls);
  } catch (error) {
    if (run.sealedAccess || !(error instanceof InvalidInputError || error instanceof UnidentifiedHostError))
      throw error;
    if (controls.detach.aborted) return;
    const refused = resultOf(
      run,
      "failure" in error ? error.failure : { code: "invalid_input", message: error.message },
    );
    const cancelled: RunResult = { ...refused, status: "cancelled", exitCode: CANCELLED_EXIT_CODE, failure: undefined };
    await finishRun(services, run, journal, controls.signal.aborted ? cancelled : refused);
  }
}
