import { newId, type Prisma } from "@salt/db";
import { announce } from "../changes.ts";
import { countOf, notify } from "../notifications/notify.ts";
import type { PreparedRun, RunOrder } from "../runs/prepare-runs.ts";
import type { Services } from "../services.ts";

const VERBS = { apply: "apply", dry_run: "dry-run", install: "install" };

/** Opens a request for these runs, which the caller then stores with its id. */
export async function requestApproval(
  { boss }: Services,
  tx: Prisma.TransactionClient,
  { teamId, actor, barredIds = actor.id ? [actor.id] : [], version }: RunOrder,
  runs: readonly PreparedRun[],
): Promise<string> {
  const id = newId();
  await tx.approval.createMany({ data: { id, teamId, requesterName: actor.name, barredIds, status: "pending" } });
  const mode = runs[0]?.row.mode ?? "apply";
  const what = version && mode !== "install" ? `${version.configuration.name} v${version.number}` : "Salt";
  await notify(boss, tx, teamId, {
    event: "approval",
    title: `${actor.name} asks for approval to ${VERBS[mode]} ${what} on ${countOf(runs.length, "host")}`,
    hosts: runs.map(({ row }) => row.hostName),
    path: `/approvals/${id}`,
  });
  await announce(tx, teamId, "approvals");
  return id;
}
