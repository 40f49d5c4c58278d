import { type Prisma, type Run, signal } from "@salt/db";
import { announce, runSubject } from "../changes.ts";
import type { Services } from "../services.ts";
import { offerNextRuns } from "./queue.ts";

/** What follows from the end of runs, however they ended, in the transaction that ends them. */
export async function afterRunsEnded(
  { boss }: Services,
  tx: Prisma.TransactionClient,
  runs: readonly Pick<Run, "id" | "teamId" | "hostId">[],
): Promise<void> {
  if (runs.length === 0) return;
  await offerNextRuns(
    boss,
    tx,
    runs.map(({ hostId }) => hostId),
  );
  await signal(tx, ...runs.map(({ id }) => runSubject(id)));
  for (const teamId of new Set(runs.map((run) => run.teamId))) await announce(tx, teamId, "runs", "hosts");
}
