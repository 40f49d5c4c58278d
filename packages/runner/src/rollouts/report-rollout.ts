import type { Prisma, Rollout } from "@salt/db";
import { FAILED_STATUSES } from "../model.ts";
import { countOf, notify } from "../notifications/notify.ts";
import type { Services } from "../services.ts";

/** One message for a rollout's failures and one for the drift that it newly found, however many hosts it has. */
export async function reportRollout({ boss }: Services, tx: Prisma.TransactionClient, rollout: Rollout): Promise<void> {
  const { id: rolloutId, teamId, configurationName: name } = rollout;
  const hostsWhere = async (where: Prisma.RunWhereInput): Promise<string[]> =>
    (await tx.run.findMany({ where: { rolloutId, ...where }, select: { hostName: true }, orderBy: { id: "asc" } })).map(
      (run) => run.hostName,
    );
  const path = `/rollouts/${rolloutId}`;

  const failed = await hostsWhere({ status: { in: [...FAILED_STATUSES] } });
  if (failed.length > 0) {
    const title = `${name} v${rollout.versionNumber} failed on ${failed.length} of ${countOf(rollout.hostCount, "host")}`;
    await notify(boss, tx, teamId, {
      event: "failure",
      title: rollout.status === "stopped" ? `${title}, and was stopped` : title,
      hosts: failed,
      path,
    });
  }
  const drifted = await hostsWhere({ drift: { since: { gte: rollout.createdAt } } });
  if (drifted.length > 0) {
    await notify(boss, tx, teamId, {
      event: "drift",
      title: `${countOf(drifted.length, "host")} drifted from ${name}`,
      hosts: drifted,
      path,
    });
  }
}
