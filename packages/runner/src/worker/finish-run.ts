import type { ConnectionInput, RunResult } from "@salt/core";
import type { Run } from "@salt/db";
import { announceRuns } from "../changes.ts";
import { recordContact } from "../host-connection.ts";
import { type OneOffOptions, PLAIN_CAUSES, type RunOutcome } from "../model.ts";
import { notify } from "../notifications/notify.ts";
import { advanceRollout, lockRollout } from "../rollouts/advance-rollout.ts";
import { likenessOf } from "../runs/likeness.ts";
import { offerNextRuns } from "../runs/queue.ts";
import { recordDrift } from "../schedules/record-drift.ts";
import type { Services } from "../services.ts";
import { storableJson } from "../storable.ts";
import type { Journal } from "./journal.ts";

/** Stores the result with the last of the log, and frees the host. */
export async function finishRun(
  services: Services,
  run: Run,
  journal: Journal,
  result: RunResult,
  reached?: { connection: ConnectionInput; options: OneOffOptions },
): Promise<void> {
  const { status, counts, exitCode, saltExitCode, failure, sls } = result;
  const { key, label } = likenessOf(result);
  const outcome: RunOutcome = { exitCode, saltExitCode, failure, sls, label };
  const { db, boss, vault, log } = services;
  await journal.written();
  journal.add({ type: "result", result });
  await db.$transaction(async (tx) => {
    // Everyone locks in this order: host, rollout, run.
    await tx.$executeRaw`SELECT FROM "Host" WHERE id = ${run.hostId}::uuid FOR NO KEY UPDATE`;
    if (run.rolloutId) await lockRollout(tx, run.rolloutId);
    await tx.runState.deleteMany({ where: { runId: run.id } });
    await journal.writeRest(tx);
    await tx.$executeRaw`
      UPDATE "Run" SET status = ${status}::"RunStatus", "finishedAt" = now(), counts = ${JSON.stringify(counts)}::jsonb,
        outcome = ${storableJson(outcome)}::json, likeness = ${vault.hash("likeness", key).slice(0, 16)},
        "busyHostId" = NULL, "leaseExpiresAt" = NULL, "sealedAccess" = NULL
      WHERE id = ${run.id}::uuid`;
    if (reached) {
      await recordContact(tx, run.hostId, reached.connection, result);
      await recordDrift(tx, run, result, Object.keys(reached.options).length === 0);
    }
    if (run.mode === "apply") await tx.host.updateMany({ where: { id: run.hostId }, data: { lastStatus: status } });
    if (failure && !run.rolloutId) {
      const title = `${run.configurationName ?? "Installing Salt"} on ${run.hostName}: ${PLAIN_CAUSES[failure.code]}`;
      await notify(boss, tx, run.teamId, { event: "failure", title, hosts: [run.hostName], path: `/runs/${run.id}` });
    }
    // In the same transaction, so that no further host is started once too many have failed.
    if (run.rolloutId) await advanceRollout(services, tx, run.rolloutId);
    await offerNextRuns(boss, tx, [run.hostId]);
    await announceRuns(tx, [run]);
  });
  log.info({ runId: run.id, host: run.hostName, status, cause: failure?.code }, "Run ended");
}
