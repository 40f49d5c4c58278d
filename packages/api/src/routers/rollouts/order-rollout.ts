import { audit, chooseHosts, createRollout, prepareRuns, type RolloutOrder } from "@salt/runner";
import type * as z from "zod";
import { found } from "../../errors.ts";
import { id } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";
import { oneOffOptions, runnableVersion } from "../runs/order-runs.ts";
import { rolloutFields, strategyOf } from "./fields.ts";

export const rolloutInput = rolloutFields.extend({
  /** By default the newest. With that of a dry run, it applies exactly what that showed. */
  versionId: id.optional(),
  options: oneOffOptions.default({}),
});

export async function orderFrom(ctx: TeamContext, input: z.output<typeof rolloutInput>): Promise<RolloutOrder> {
  const { teamId, actor } = ctx;
  const version = await runnableVersion(ctx, { configurationId: input.configurationId, id: input.versionId });
  const hosts = await chooseHosts(ctx.db, teamId, input);
  const chosen = new Map(hosts.map((host) => [host.id, host]));
  for (const hostId of input.hostIds) found(chosen.get(hostId), "host");
  return { teamId, actor, version, hosts, mode: input.mode, options: input.options, strategy: strategyOf(input) };
}

export async function orderRollout(
  ctx: TeamContext,
  order: RolloutOrder,
  retryOf?: string,
): ReturnType<typeof createRollout> {
  const runs = await prepareRuns(ctx.vault, ctx.db, order);
  return ctx.db.$transaction(async (tx) => {
    const { id, approvalId } = await createRollout(ctx, tx, order, runs);
    const details = { mode: order.mode, version: order.version.number, hosts: runs.length, approvalId, retryOf };
    await audit(tx, ctx.actor, "rollout.started", { id, name: order.version.configuration.name }, details);
    return { id, approvalId };
  });
}
