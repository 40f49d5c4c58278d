import { viewerProcedure } from "../../trpc.ts";

export const listTags = viewerProcedure.query(
  async ({ ctx }) =>
    await ctx.db.$queryRaw<{ tag: string; hostCount: number }[]>`
      SELECT tag, count(*)::int AS "hostCount" FROM "Host", unnest(tags) AS tag
      WHERE "teamId" = ${ctx.teamId} GROUP BY tag ORDER BY tag`,
);
