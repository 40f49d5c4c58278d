import { operatorProcedure } from "../../trpc.ts";
import { orderFrom, orderRollout, rolloutInput } from "./order-rollout.ts";

export const startRollout = operatorProcedure
  .input(rolloutInput)
  .mutation(async ({ ctx, input }) => orderRollout(ctx, await orderFrom(ctx, input)));
