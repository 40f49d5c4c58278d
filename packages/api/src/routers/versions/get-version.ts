import { viewOf } from "../../content/check-content.ts";
import { ownVersion, summaryOf } from "../../content/versions.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

export const getVersion = operatorProcedure.input(byId).query(async ({ ctx, input }) => {
  const version = await ownVersion(ctx, input.id);
  return { ...summaryOf(version), configurationId: version.configurationId, content: viewOf(version.content) };
});
