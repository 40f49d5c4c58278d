import type { Approval, Prisma } from "@salt/db";
import type { RunStatus } from "@salt/runner";
import { emptySnapshot, type Snapshot } from "../../content/snapshot.ts";
import { found, Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";
import { ownRun, runSnapshot } from "../runs/own-run.ts";

export async function ownApproval({ db, teamId }: TeamContext, id: string): Promise<Approval> {
  return found(await db.approval.findUnique({ where: { id, teamId } }), "approval");
}

/** Only one decision counts, and none once an edit has voided the request. */
export async function decide(
  { actor, teamId }: TeamContext,
  tx: Prisma.TransactionClient,
  id: string,
  decision: { status: "approved" | "rejected"; reason?: string },
): Promise<void> {
  const { count } = await tx.approval.updateMany({
    where: { id, teamId, status: "pending" },
    data: { ...decision, deciderName: actor.name, decidedAt: new Date() },
  });
  if (count === 0) throw new Refusal("CONFLICT", "This request is no longer open. Reload to see what became of it");
}

export interface RequestedRun {
  id: string;
  hostId: string;
  hostName: string;
  status: RunStatus;
  /** The last run that applied this configuration to the host, which is what the request is compared with. */
  baselineRunId: string | null;
  /** The last dry run of exactly this on the host. */
  planRunId: string | null;
  /** Runs with the same key have the same diff. */
  key: string;
}

export function requestedRuns(
  { db, teamId }: TeamContext,
  approvalId: string,
  runId?: string,
): Promise<RequestedRun[]> {
  return db.$queryRaw`
    SELECT run.id, run."hostId", run."hostName", run.status::text, baseline.id AS "baselineRunId",
      concat(run.digest, baseline.digest) AS key,
      (SELECT id FROM "Run" WHERE "hostId" = run."hostId" AND id < run.id AND digest = run.digest AND mode = 'dry_run'
        AND status IN ('succeeded', 'failed') ORDER BY id DESC LIMIT 1) AS "planRunId"
    FROM "Run" run LEFT JOIN LATERAL (
      SELECT id, digest FROM "Run" WHERE "hostId" = run."hostId" AND id < run.id AND "configurationId" = run."configurationId"
        AND mode = 'apply' AND status = 'succeeded' ORDER BY id DESC LIMIT 1) baseline ON true
    WHERE run."approvalId" = ${approvalId}::uuid AND run."teamId" = ${teamId} AND run.id = coalesce(${runId ?? null}::uuid, run.id)
    ORDER BY run.id`;
}

/** What the host last got, and what it would get. */
export async function requestSnapshots(
  ctx: TeamContext,
  input: { id: string; runId: string },
): Promise<[from: Snapshot, to: Snapshot]> {
  const { id, baselineRunId } = found((await requestedRuns(ctx, input.id, input.runId))[0], "approval");
  return [
    baselineRunId ? await runSnapshot(ctx, await ownRun(ctx, baselineRunId)) : emptySnapshot(ctx.teamId),
    await runSnapshot(ctx, await ownRun(ctx, id)),
  ];
}
