import { type NotificationEvent, sealedTarget } from "@salt/runner";
import { adminProcedure } from "../../trpc.ts";
import { shownTarget } from "./fields.ts";

export const listChannels = adminProcedure.query(async ({ ctx }) => {
  const rows = await ctx.db.channel.findMany({ where: { teamId: ctx.teamId }, orderBy: { name: "asc" } });
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    events: row.events as NotificationEvent[],
    target: shownTarget(sealedTarget.open(ctx.vault, row.id, row.sealedTarget)),
    lastAt: row.lastAt?.toISOString() ?? null,
    lastError: row.lastError,
  }));
});
