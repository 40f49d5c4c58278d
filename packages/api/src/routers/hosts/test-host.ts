import { audit, testHostHere, testHostInPool, WITH_CREDENTIALS } from "@salt/runner";
import { versionOf } from "../../content/versions.ts";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** Logs in as a run would. A key that is not trusted yet is kept for approval. */
export const testHost = operatorProcedure.input(byId).mutation(async ({ ctx, input: { id } }) => {
  const host = found(
    await ctx.db.host.findUnique({ where: { id, teamId: ctx.teamId }, include: WITH_CREDENTIALS }),
    "host",
  );
  const disableSudo = host.configurationId
    ? (await versionOf(ctx, host.configurationId)).content.arguments.disable_sudo
    : undefined;
  const result = ctx.settings.ownPools?.includes(host.pool)
    ? await testHostHere(ctx, host, disableSudo)
    : await testHostInPool(ctx, host.pool, { hostId: id, disableSudo });
  await audit(ctx.db, ctx.actor, "host.tested", host, { result: result.ok ? "ok" : result.failure.code });
  return result;
});
