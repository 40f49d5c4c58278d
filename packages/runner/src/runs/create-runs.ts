import type { Prisma } from "@salt/db";
import { requestApproval } from "../approvals/request-approval.ts";
import { announce } from "../changes.ts";
import type { Services } from "../services.ts";
import { prepareRuns, type RunOrder } from "./prepare-runs.ts";
import { offerRuns } from "./queue.ts";

/** Queues a run for each host, in the caller's transaction. Those on protected hosts wait for approval instead. */
export async function createRuns(
  services: Services,
  tx: Prisma.TransactionClient,
  order: RunOrder,
  { bulk }: { bulk: boolean },
): Promise<{ runIds: string[]; approvalId?: string }> {
  const runs = await prepareRuns(services.vault, tx, order);
  const guarded = runs.filter((run) => run.needsApproval);
  const approvalId = guarded.length > 0 ? await requestApproval(services, tx, order, guarded) : undefined;
  await tx.run.createMany({
    data: runs.map(({ row, needsApproval }) =>
      needsApproval ? { ...row, bulk, approvalId, status: "awaiting_approval" } : { ...row, bulk, status: "queued" },
    ),
  });
  const runIds = runs.map(({ row }) => row.id);
  await offerRuns(services.boss, tx, runIds);
  await announce(tx, order.teamId, "runs", "hosts");
  return { runIds, approvalId };
}
