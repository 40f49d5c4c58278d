import { InvalidInputError } from "@salt/core";
import type { Prisma, Schedule } from "@salt/db";
import { audit } from "../audit.ts";
import { announce } from "../changes.ts";
import { type Strategy, UNFINISHED_STATUSES } from "../model.ts";
import { chooseHosts } from "../rollouts/choose-hosts.ts";
import { createRollout, type RolloutOrder } from "../rollouts/create-rollout.ts";
import { modeOf } from "../runs/plan.ts";
import { prepareRuns } from "../runs/prepare-runs.ts";
import type { Services } from "../services.ts";
import { nextTimes } from "./cron.ts";

/** Starts what the schedule starts at one of its times, and returns the rollouts' ids. The caller has locked it. */
export async function fireSchedule(
  services: Services,
  tx: Prisma.TransactionClient,
  schedule: Schedule,
  askedById?: string,
): Promise<string[]> {
  const { id: scheduleId, teamId, configurationId } = schedule;
  const unfinished = await tx.run.findMany({
    where: { rollout: { scheduleId, finishedAt: null }, status: { in: [...UNFINISHED_STATUSES] } },
    select: { hostId: true },
  });
  const busy = new Set(unfinished.map(({ hostId }) => hostId));
  const hosts = (await chooseHosts(tx, teamId, schedule)).filter(({ id }) => !busy.has(id));
  // A check for drift goes on for the other hosts while some are slow, or wait for approval.
  const isCheck = schedule.mode === "dry_run";
  if (busy.size > 0 && (!isCheck || hosts.length === 0)) throw new InvalidInputError("Its last rollout had not ended");
  if (hosts.length === 0) throw new InvalidInputError("No host matches");

  const configuration = await tx.configuration.findUniqueOrThrow({ where: { id: configurationId } });
  const version = await tx.version.findFirstOrThrow({ where: { configurationId }, orderBy: { number: "desc" } });
  const actor = { id: null, name: `Schedule ${schedule.name}`, teamId };
  const order: RolloutOrder = {
    teamId,
    scheduleId,
    actor,
    // Otherwise one person could edit the states, wait for the schedule to ask, and approve.
    barredIds: [schedule.ownerId, version.authorId, askedById ?? schedule.ownerId],
    hosts,
    version: { ...version, configuration },
    mode: modeOf(schedule.mode),
    options: {},
    strategy: schedule.strategy as Strategy,
  };
  const runs = await prepareRuns(services.vault, tx, order);
  const rolloutIds: string[] = [];
  for (const part of Map.groupBy(runs, (run) => isCheck && run.needsApproval).values()) {
    const { id } = await createRollout(services, tx, order, part);
    await audit(
      tx,
      actor,
      "rollout.started",
      { id, name: configuration.name },
      { mode: order.mode, version: version.number, hosts: part.length },
    );
    rolloutIds.push(id);
  }
  return rolloutIds;
}

/** Fires each schedule that is due once, however many of its times were missed and however many workers look. */
export async function fireDueSchedules(services: Services): Promise<void> {
  const fireOne = async (tx: Prisma.TransactionClient): Promise<boolean> => {
    const [due] = await tx.$queryRaw<{ id: string; now: Date }[]>`
      SELECT id, now() FROM "Schedule" WHERE "nextAt" <= now() ORDER BY "nextAt" LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
    if (!due) return false;
    const schedule = await tx.schedule.findUniqueOrThrow({ where: { id: due.id } });
    const lastProblem = await fireSchedule(services, tx, schedule).then(
      () => null,
      (error: unknown) => (error instanceof InvalidInputError ? error.message : Promise.reject(error)),
    );
    await tx.schedule.update({
      where: { id: due.id },
      data: { lastAt: due.now, lastProblem, nextAt: nextTimes(schedule, 1, due.now)[0] },
    });
    await announce(tx, schedule.teamId, "schedules");
    return true;
  };
  while (await services.db.$transaction(fireOne));
}
