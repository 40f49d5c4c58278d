import * as z from "zod";
import { ownConfiguration, summaryOf } from "../../content/versions.ts";
import { id, limit, pageOf } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";

export const listVersions = viewerProcedure
  .input(
    z.object({
      configurationId: id,
      cursor: z
        .string()
        .regex(/^\d{1,9}$/)
        .nullish(),
      limit,
    }),
  )
  .query(async ({ ctx, input }) => {
    const { id: configurationId } = await ownConfiguration(ctx, input.configurationId);
    const rows = await ctx.db.version.findMany({
      where: { configurationId, number: { lt: input.cursor ? Number(input.cursor) : undefined } },
      omit: { sealedContent: true },
      orderBy: { number: "desc" },
      take: input.limit + 1,
    });
    return pageOf(rows.map(summaryOf), input.limit, ({ number }) => String(number));
  });
