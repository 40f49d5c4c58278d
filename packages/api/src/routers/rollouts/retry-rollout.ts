import { chooseHosts, FAILED_STATUSES, modeOf, type RunStatus, sealedInputs, type Strategy } from "@salt/runner";
import * as z from "zod";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { runnableVersion } from "../runs/order-runs.ts";
import { orderRollout } from "./order-rollout.ts";
import { ownRollout } from "./summary.ts";

const request = byId.extend({
  /** Also takes the hosts that were skipped or cancelled. */
  skipped: z.boolean().default(false),
  /** Takes the configuration's newest version, as after a fix, and not the one that failed. */
  latest: z.boolean().default(false),
});

/** Starts a new rollout on the hosts whose runs failed or were lost. */
export const retryRollout = operatorProcedure.input(request).mutation(async ({ ctx, input }) => {
  const { db, teamId, actor } = ctx;
  const { id, configurationId, versionId, mode, strategy, finishedAt } = await ownRollout(ctx, input.id);
  if (!finishedAt) throw new Refusal("CONFLICT", "The rollout has not ended. Wait for it, or cancel it");
  const statuses: RunStatus[] = input.skipped ? [...FAILED_STATUSES, "skipped", "cancelled"] : [...FAILED_STATUSES];
  const runs = await db.run.findMany({
    where: { rolloutId: id, status: { in: statuses } },
    select: { id: true, hostId: true, sealedInputs: true },
    orderBy: { id: "asc" },
  });
  const [first] = runs;
  if (!first) throw new Refusal("CONFLICT", "No host of this rollout failed");
  const order = {
    teamId,
    actor,
    hosts: await chooseHosts(db, teamId, { configurationId, hostIds: runs.map(({ hostId }) => hostId), tags: [] }),
    version: await runnableVersion(ctx, input.latest ? { configurationId } : { id: versionId }),
    mode: modeOf(mode),
    options: sealedInputs.open(ctx.vault, first.id, first.sealedInputs).options,
    strategy: strategy as Strategy,
  };
  return orderRollout(ctx, order, id);
});
