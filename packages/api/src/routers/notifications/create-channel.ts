import { newId } from "@salt/db";
import { audit, sealedTarget } from "@salt/runner";
import { adminProcedure } from "../../trpc.ts";
import { channelInput, checkTarget, newSecretOf } from "./fields.ts";

export const createChannel = adminProcedure
  .input(channelInput)
  .mutation(async ({ ctx, input: { name, events, ...input } }) => {
    const [id, target] = [newId(), await checkTarget(input.target)];
    const data = {
      id,
      name,
      events,
      consoleUrl: ctx.settings.publicUrl,
      sealedTarget: sealedTarget.seal(ctx.vault, id, target),
    };
    await ctx.db.$transaction(async (tx) => {
      await tx.channel.create({ data: { ...data, teamId: ctx.teamId } });
      await audit(tx, ctx.actor, "notification.created", { id, name }, { kind: target.kind, events });
    });
    return { id, signingSecret: newSecretOf(target) };
  });
