import { batchesOf, prepareRuns } from "@salt/runner";
import { operatorProcedure } from "../../trpc.ts";
import { orderFrom, rolloutInput } from "./order-rollout.ts";

export const previewRollout = operatorProcedure.input(rolloutInput).query(async ({ ctx, input }) => {
  const order = await orderFrom(ctx, input);
  const runs = await prepareRuns(ctx.vault, ctx.db, order);
  const batches = batchesOf(order.strategy, runs.length);
  const hosts = runs.map(({ row, needsApproval }) => ({ id: row.hostId, name: row.hostName, needsApproval }));
  return {
    version: order.version.number,
    strategy: order.strategy,
    needsApproval: hosts.some((host) => host.needsApproval),
    batches: [...Map.groupBy(hosts, (_, index) => batches[index]).values()],
  };
});
