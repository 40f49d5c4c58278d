import { CANCELLED_EXIT_CODE } from "@salt/core";
import { type Prisma, signal } from "@salt/db";
import { announceRuns, CANCEL_SUBJECT, RUN_KEYS } from "../changes.ts";
import { type RunOutcome, WAITING_STATUSES } from "../model.ts";
import type { Services } from "../services.ts";
import { offerNextRuns } from "./queue.ts";

/** Ends the matching runs that have not started. */
export async function cancelWaitingRuns(
  { boss }: Services,
  tx: Prisma.TransactionClient,
  where: Prisma.RunWhereInput,
  { status = "cancelled", reason }: { status?: "cancelled" | "skipped"; reason?: string } = {},
): Promise<number> {
  const runs = await tx.run.updateManyAndReturn({
    where: { AND: [where], status: { in: [...WAITING_STATUSES] } },
    data: {
      status,
      finishedAt: new Date(),
      outcome: { exitCode: CANCELLED_EXIT_CODE, sls: [], reason } satisfies RunOutcome,
    },
    select: { ...RUN_KEYS, hostId: true, approvalId: true },
  });
  if (runs.length === 0) return 0;
  await tx.approval.updateMany({
    where: {
      id: { in: [...new Set(runs.flatMap(({ approvalId }) => approvalId ?? []))] },
      status: "pending",
      runs: { none: { status: "awaiting_approval" } },
    },
    data: { status: "void", reason: reason ?? "Its runs were cancelled", decidedAt: new Date() },
  });
  await offerNextRuns(
    boss,
    tx,
    runs.map(({ hostId }) => hostId),
  );
  await announceRuns(tx, runs);
  return runs.length;
}

/** A run that has started is ended by its worker, which alone can tell how far Salt got. */
export async function cancelRuns(
  services: Services,
  tx: Prisma.TransactionClient,
  where: Prisma.RunWhereInput,
): Promise<number> {
  const waiting = await cancelWaitingRuns(services, tx, where);
  const running = await tx.run.updateManyAndReturn({
    where: { AND: [where], status: "running" },
    data: { cancelRequested: true },
    select: RUN_KEYS,
  });
  await signal(tx, CANCEL_SUBJECT);
  await announceRuns(tx, running);
  return waiting + running.length;
}
