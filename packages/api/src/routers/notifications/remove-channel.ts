import { audit } from "@salt/runner";
import { byId } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { ownChannel } from "./fields.ts";

export const removeChannel = adminProcedure.input(byId).mutation(async ({ ctx, input }) => {
  const { id } = await ownChannel(ctx, input.id);
  await ctx.db.$transaction(async (tx) =>
    audit(tx, ctx.actor, "notification.removed", await tx.channel.delete({ where: { id } })),
  );
});
