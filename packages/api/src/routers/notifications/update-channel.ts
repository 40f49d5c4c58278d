import { audit, sealedTarget } from "@salt/runner";
import { id } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { channelInput, checkTarget, newSecretOf, ownChannel } from "./fields.ts";

/** A field that is left out stays as it is. */
export const updateChannel = adminProcedure
  .input(channelInput.partial().extend({ id }))
  .mutation(async ({ ctx, input }) => {
    const { id, name, events } = input;
    const stored = sealedTarget.open(ctx.vault, id, (await ownChannel(ctx, id)).sealedTarget);
    const target = input.target ? await checkTarget(input.target, stored) : stored;
    const data = {
      name,
      events,
      consoleUrl: ctx.settings.publicUrl,
      sealedTarget: sealedTarget.seal(ctx.vault, id, target),
    };
    await ctx.db.$transaction(async (tx) => {
      const channel = await tx.channel.update({ where: { id, teamId: ctx.teamId }, data });
      await audit(tx, ctx.actor, "notification.updated", channel, { events, newTarget: input.target !== undefined });
    });
    return { signingSecret: newSecretOf(target, stored) };
  });
