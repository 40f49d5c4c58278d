import { operatorProcedure } from "../../trpc.ts";

/** The teams that a configuration can be shared with. */
export const listOtherTeams = operatorProcedure.query(
  async ({ ctx }) =>
    await ctx.db.organization.findMany({
      where: { id: { not: ctx.teamId } },
      select: { id: true, name: true },
      orderBy: { name: "asc" },
    }),
);
