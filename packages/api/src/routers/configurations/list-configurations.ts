import * as z from "zod";
import { containing, limit, line, pageOf } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { configurationSummary, WITH_SUMMARY } from "./summary.ts";

export const listConfigurations = viewerProcedure
  .input(
    z
      .object({ name: line(200).optional(), search: line(200).optional(), cursor: line(200).nullish(), limit })
      .prefault({}),
  )
  .query(async ({ ctx, input }) => {
    const rows = await ctx.db.configuration.findMany({
      where: {
        teamId: ctx.teamId,
        name: { equals: input.name, gt: input.cursor ?? undefined, ...(input.search && containing(input.search)) },
      },
      include: WITH_SUMMARY,
      orderBy: { name: "asc" },
      take: input.limit + 1,
    });
    return pageOf(rows.map(configurationSummary), input.limit, ({ name }) => name);
  });
