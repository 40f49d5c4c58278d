import { addVersionOnLatest, openVersion } from "../../content/versions.ts";
import { byId, id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

export const restoreVersion = operatorProcedure
  .input(byId.extend({ versionId: id }))
  .mutation(async ({ ctx, input }) => {
    const { content, number } = await openVersion(ctx, {
      id: input.versionId,
      configurationId: input.id,
      teamId: ctx.teamId,
    });
    const version = await addVersionOnLatest(
      ctx,
      input.id,
      async () => ({ content, note: `Restored version ${number}`, action: "configuration.restored" }),
      // If it follows another team, that team's newest version is on offer again.
      (tx) => tx.configuration.update({ where: { id: input.id }, data: { upstreamVersion: null } }),
    );
    return { version };
  });
