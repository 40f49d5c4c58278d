import { operatorProcedure } from "../../trpc.ts";

export const listIncomingShares = operatorProcedure.query(async ({ ctx }) => {
  const rows = await ctx.db.share.findMany({
    where: { teamId: ctx.teamId },
    include: { configuration: { include: { team: true } }, follower: true },
    orderBy: { id: "desc" },
  });
  return rows.map(({ id, mode, includePillar, configuration, follower }) => ({
    id,
    mode,
    includePillar,
    name: configuration.name,
    description: configuration.description,
    teamName: configuration.team.name,
    latest: configuration.latest,
    /** This team's configuration that follows it. */
    accepted: follower && { configurationId: follower.id, version: follower.upstreamVersion },
  }));
});
