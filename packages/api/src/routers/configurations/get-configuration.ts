import { viewOf } from "../../content/check-content.ts";
import { summaryOf, versionOf } from "../../content/versions.ts";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { configurationSummary, WITH_SUMMARY } from "./summary.ts";

export const getConfiguration = viewerProcedure.input(byId).query(async ({ ctx, input }) => {
  const row = found(
    await ctx.db.configuration.findUnique({ where: { id: input.id, teamId: ctx.teamId }, include: WITH_SUMMARY }),
    "configuration",
  );
  const version = await versionOf(ctx, row.id, row.latest);
  return {
    ...configurationSummary(row),
    version: summaryOf(version),
    // Arguments can hold pillar too.
    content: atLeast(ctx.actor.role, "operator") ? viewOf(version.content) : null,
  };
});
