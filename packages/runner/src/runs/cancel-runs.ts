import { type Prisma, signal } from "@salt/db";
import { CANCEL_SUBJECT, runSubject } from "../changes.ts";
import type { RunOutcome } from "../model.ts";
import type { Services } from "../services.ts";
import { afterRunsEnded } from "./after-runs-ended.ts";

const CANCELLED = { exitCode: 130, sls: [] } satisfies RunOutcome;

/** Ends the matching runs that have not started. */
export async function cancelWaitingRuns(
  services: Services,
  tx: Prisma.TransactionClient,
  where: Prisma.RunWhereInput,
): Promise<number> {
  const runs = await tx.run.updateManyAndReturn({
    where: { AND: [where], status: "queued" },
    data: { status: "cancelled", finishedAt: new Date(), outcome: CANCELLED },
    select: { id: true, teamId: true, hostId: true },
  });
  await afterRunsEnded(services, tx, runs);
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
    select: { id: true },
  });
  await signal(tx, CANCEL_SUBJECT, ...running.map(({ id }) => runSubject(id)));
  return waiting + running.length;
}
