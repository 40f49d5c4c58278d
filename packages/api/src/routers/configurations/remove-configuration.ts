import { audit, cancelWaitingRuns, sealedContent, voidApprovals } from "@salt/runner";
import { ownConfiguration } from "../../content/versions.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** Its versions stay, without their secrets, so that its runs can still be read. */
export const removeConfiguration = operatorProcedure.input(byId).mutation(async ({ ctx, input: { id } }) => {
  const { db, vault, teamId } = ctx;
  const configuration = await ownConfiguration(ctx, id);
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Configuration" WHERE id = ${id}::uuid FOR UPDATE`;
    for (const { id: versionId } of await tx.version.findMany({
      where: { configurationId: id },
      select: { id: true },
    })) {
      const version = await tx.version.findUniqueOrThrow({ where: { id: versionId } });
      const content = sealedContent.open(vault, versionId, version.sealedContent);
      if (content.secrets.length === 0) continue;
      const erased = sealedContent.seal(vault, versionId, { ...content, secrets: [] });
      await tx.version.updateMany({ where: { id: versionId }, data: { sealedContent: erased } });
    }
    await voidApprovals(ctx, tx, ctx.actor, { configurationId: id }, `${ctx.actor.name} removed the configuration`);
    await tx.configuration.delete({ where: { id, teamId } });
    await cancelWaitingRuns(ctx, tx, { teamId, configurationId: id }, { reason: "Its configuration was removed" });
    await audit(tx, ctx.actor, "configuration.removed", configuration);
  });
});
