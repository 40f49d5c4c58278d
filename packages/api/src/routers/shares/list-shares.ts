import * as z from "zod";
import { ownConfiguration } from "../../content/versions.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

export const listShares = operatorProcedure.input(z.object({ configurationId: id })).query(async ({ ctx, input }) => {
  const { id: configurationId } = await ownConfiguration(ctx, input.configurationId);
  const rows = await ctx.db.share.findMany({
    where: { configurationId },
    include: { team: true, follower: true },
    orderBy: { id: "asc" },
  });
  return rows.map(({ id, team, mode, includePillar, follower }) => ({
    id,
    team: { id: team.id, name: team.name },
    mode,
    includePillar,
    acceptedVersion: follower?.upstreamVersion ?? null,
  }));
});
