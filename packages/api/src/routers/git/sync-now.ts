import { syncSource } from "@salt/runner";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownSource } from "./fields.ts";

export const syncNow = operatorProcedure
  .input(byId)
  .mutation(async ({ ctx, input }) => syncSource(ctx, ctx.actor, (await ownSource(ctx, ctx.db, input.id)).id));
