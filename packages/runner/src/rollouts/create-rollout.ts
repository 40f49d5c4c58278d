import { InvalidInputError } from "@salt/core";
import { newId, type Prisma } from "@salt/db";
import { requestApproval } from "../approvals/request-approval.ts";
import { announce } from "../changes.ts";
import { MAX_HOSTS_AT_ONCE, type Strategy } from "../model.ts";
import type { PreparedRun, RunOrder } from "../runs/prepare-runs.ts";
import type { Services } from "../services.ts";
import { advanceRollout } from "./advance-rollout.ts";
import { batchesOf, maxFailuresOf } from "./strategy.ts";

export interface RolloutOrder extends RunOrder {
  version: NonNullable<RunOrder["version"]>;
  strategy: Strategy;
  scheduleId?: string;
}

/** Stores a rollout of prepared runs and starts its first batch. If any needs approval, all of it waits. */
export async function createRollout(
  services: Services,
  tx: Prisma.TransactionClient,
  order: RolloutOrder,
  runs: readonly PreparedRun[],
): Promise<{ id: string; approvalId: string | null }> {
  const { teamId, actor, version, strategy, scheduleId } = order;
  const [first] = runs;
  if (!first) throw new InvalidInputError("No host matches");
  if (runs.length > MAX_HOSTS_AT_ONCE)
    throw new InvalidInputError(`A rollout takes at most ${MAX_HOSTS_AT_ONCE} hosts`);
  const id = newId();
  const approvalId = runs.some((run) => run.needsApproval) ? await requestApproval(services, tx, order, runs) : null;
  await tx.rollout.createMany({
    data: {
      id,
      teamId,
      scheduleId,
      strategy,
      configurationId: version.configuration.id,
      configurationName: version.configuration.name,
      versionId: version.id,
      versionNumber: version.number,
      actorId: actor.id,
      actorName: actor.name,
      mode: first.row.mode,
      hostCount: runs.length,
      maxFailures: maxFailuresOf(strategy, runs.length),
      status: approvalId ? "awaiting_approval" : "running",
    },
  });
  const batches = batchesOf(strategy, runs.length);
  const status = approvalId ? "awaiting_approval" : "held";
  await tx.run.createMany({
    data: runs.map(({ row }, index) => ({
      ...row,
      rolloutId: id,
      batch: batches[index],
      bulk: true,
      approvalId,
      status,
    })),
  });
  await advanceRollout(services, tx, id);
  await announce(tx, teamId, "runs", "hosts", "rollouts");
  return { id, approvalId };
}
