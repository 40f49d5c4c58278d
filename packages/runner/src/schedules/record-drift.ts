import type { RunResult } from "@salt/core";
import type { Prisma, Run } from "@salt/db";

/**
 * A scheduled dry run that finds changes due marks its host. The mark goes when a run of the whole configuration
 * leaves nothing due. Someone's own dry run, as of a version that is not rolled out yet, marks nothing.
 */
export async function recordDrift(
  tx: Prisma.TransactionClient,
  run: Run,
  { status, counts }: RunResult,
  isWhole: boolean,
): Promise<void> {
  const { hostId, configurationId, rolloutId } = run;
  if (!configurationId || !isWhole || run.mode === "install") return;
  if (counts.pending === 0) {
    if (status === "succeeded") await tx.drift.deleteMany({ where: { hostId, configurationId } });
    return;
  }
  if (run.mode !== "dry_run" || !rolloutId) return;
  await tx.$executeRaw`
    INSERT INTO "Drift" ("hostId", "configurationId", "runId", pending)
    SELECT host.id, configuration.id, ${run.id}::uuid, ${counts.pending}::int FROM "Host" host, "Configuration" configuration, "Rollout" rollout
    WHERE host.id = ${hostId}::uuid AND configuration.id = ${configurationId}::uuid
      AND rollout.id = ${rolloutId}::uuid AND rollout."scheduleId" IS NOT NULL
    ON CONFLICT ("hostId", "configurationId") DO UPDATE SET "runId" = excluded."runId", pending = excluded.pending`;
}
