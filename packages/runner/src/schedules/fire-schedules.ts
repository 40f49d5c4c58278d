import { InvalidInputError } from "@salt/core";
import type { Prisma, Schedule } from "@salt/db";
import { audit, type AuditActor } from "../audit.ts";
import { announce } from "../changes.ts";
import { syncSourcesOf } from "../git/sync-source.ts";
import { type Strategy, UNFINISHED_STATUSES } from "../model.ts";
import { chooseHosts } from "../rollouts/choose-hosts.ts";
import { createRollout, type RolloutOrder } from "../rollouts/create-rollout.ts";
import { modeOf } from "../runs/plan.ts";
import { prepareRuns } from "../runs/prepare-runs.ts";
import type { Services } from "../services.ts";
import { nextTimes } from "./cron.ts";

const actorOf = ({ name, teamId }: Schedule): AuditActor => ({ id: null, name: `Schedule ${name}`, teamId });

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
  const actor = actorOf(schedule);
  const order: RolloutOrder = {
    teamId,
    scheduleId,
    actor,
    // Otherwise one person could edit the states, wait for the schedule to ask, and approve.
    barredIds: [schedule.ownerId, version.authorId, askedById].filter((id) => typeof id === "string"),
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

function problemOf(work: Promise<unknown>): Promise<string | null> {
  return work.then(
    () => null,
    (error: unknown) => (error instanceof InvalidInputError ? error.message : Promise.reject(error)),
  );
}

/** Fires each schedule that is due once, however many of its times were missed and however many workers look. */
export async function fireDueSchedules(services: Services): Promise<void> {
  const { db } = services;
  const due = await db.$queryRaw<
    { id: string; now: Date }[]
  >`SELECT id, now() FROM "Schedule" WHERE "nextAt" <= now() ORDER BY "nextAt"`;
  for (const { id, now } of due) {
    const schedule = await db.schedule.findUnique({ where: { id, nextAt: { lte: now } } });
    if (!schedule) continue;
    const syncProblem = await problemOf(syncSourcesOf(services, actorOf(schedule), schedule.configurationId));
    await db.$transaction(async (tx) => {
      const data = { lastAt: now, nextAt: nextTimes(schedule, 1, new Date(Math.max(Date.now(), now.getTime())))[0] };
      // Only one worker finds the time that it read still there.
      const [taken] = await tx.schedule.updateManyAndReturn({ where: { id, nextAt: schedule.nextAt }, data });
      if (!taken) return;
      const lastProblem = syncProblem ?? (await problemOf(fireSchedule(services, tx, taken)));
      await tx.schedule.update({ where: { id }, data: { lastProblem } });
      await announce(tx, schedule.teamId, "schedules");
    });
  }
}
