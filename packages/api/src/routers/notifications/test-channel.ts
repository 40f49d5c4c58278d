import { newId } from "@salt/db";
import { audit, deliver } from "@salt/runner";
import { byId } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { ownChannel } from "./fields.ts";

/** Sends one message at once, with no retries. */
export const testChannel = adminProcedure.input(byId).mutation(async ({ ctx, input }) => {
  const channel = await ownChannel(ctx, input.id);
  const title = `${ctx.actor.name} is testing notifications from Salt Console`;
  const error = await deliver(ctx, channel, { id: newId(), event: "test", title, hosts: [], hostCount: 0, path: "/" });
  await audit(ctx.db, ctx.actor, "notification.tested", channel, { delivered: error === null });
  return { error };
});
