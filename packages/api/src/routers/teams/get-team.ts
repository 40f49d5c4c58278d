import { viewerProcedure } from "../../trpc.ts";

export const getTeam = viewerProcedure.query(
  async ({ ctx }) =>
    await ctx.db.organization.findUniqueOrThrow({
      where: { id: ctx.teamId },
      select: { id: true, name: true, retentionDays: true },
    }),
);
