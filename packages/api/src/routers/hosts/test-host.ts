import { checkConnection, type ConnectionTest, testConnection, valueOrThrow } from "@salt/core";
import { connectionOf, recordContact, WITH_CREDENTIALS } from "@salt/runner";
import { audit } from "../../audit.ts";
import { versionOf } from "../../content/versions.ts";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

const PATIENCE_MS = 45_000;

/** Logs in as a run would. A key that is not trusted yet is kept for approval. */
export const testHost = operatorProcedure.input(byId).mutation(async ({ ctx, input: { id } }) => {
  const { db, vault, teamId } = ctx;
  const host = found(await db.host.findUnique({ where: { id, teamId }, include: WITH_CREDENTIALS }), "host");
  const args = host.configurationId ? (await versionOf(ctx, host.configurationId)).content.arguments : undefined;
  const connection = connectionOf(vault, host);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const result = await testConnection(valueOrThrow(checkConnection(connection)), {
    disableSudo: args?.disable_sudo,
    signal,
  }).catch((error: unknown): ConnectionTest => {
    if (!signal.aborted) throw error;
    return { ok: false, failure: { code: "host", message: "The host let us log in, and then did not answer" } };
  });
  await db.$transaction(async (tx) => {
    await recordContact(tx, id, connection, result.ok ? { facts: result } : result);
    await audit(tx, ctx.actor, "host.tested", host, { result: result.ok ? "ok" : result.failure.code });
  });
  return result;
});
