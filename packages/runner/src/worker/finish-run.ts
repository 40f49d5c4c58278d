import type { ConnectionInput, RunResult } from "@salt/core";
import type { Run } from "@salt/db";
import { recordContact } from "../host-connection.ts";
import type { RunOutcome } from "../model.ts";
import { afterRunsEnded } from "../runs/after-runs-ended.ts";
import type { Services } from "../services.ts";
import { storableJson } from "../storable.ts";
import type { Journal } from "./journal.ts";

/** Stores the result with the last of the log, and frees the host. */
export async function finishRun(
  services: Services,
  run: Run,
  journal: Journal,
  result: RunResult,
  connection?: ConnectionInput,
): Promise<void> {
  const { status, counts, exitCode, saltExitCode, failure, sls } = result;
  const outcome: RunOutcome = { exitCode, saltExitCode, failure, sls };
  journal.add({ type: "result", result });
  await services.db.$transaction(async (tx) => {
    // Whoever locks both takes the host first, then its runs.
    await tx.$executeRaw`SELECT FROM "Host" WHERE id = ${run.hostId}::uuid FOR NO KEY UPDATE`;
    await tx.runState.deleteMany({ where: { runId: run.id } });
    await journal.store(tx);
    await tx.$executeRaw`
      UPDATE "Run" SET status = ${status}::"RunStatus", "finishedAt" = now(), counts = ${JSON.stringify(counts)}::jsonb,
        outcome = ${storableJson(outcome)}::json, "busyHostId" = NULL, "leaseExpiresAt" = NULL, "sealedAccess" = NULL
      WHERE id = ${run.id}::uuid`;
    if (connection) await recordContact(tx, run.hostId, connection, result);
    if (run.mode === "apply") await tx.host.updateMany({ where: { id: run.hostId }, data: { lastStatus: status } });
    await afterRunsEnded(services, tx, [run]);
  });
  services.log.info({ runId: run.id, host: run.hostName, status, cause: failure?.code }, "Run ended");
}
