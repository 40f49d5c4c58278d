import { newId } from "@salt/db";
import { audit } from "@salt/runner";
import { operatorProcedure } from "../../trpc.ts";
import { attachCredential } from "../credentials/attach.ts";
import { checkSource, sourceInput, webhookSecretOf } from "./fields.ts";

export const createSource = operatorProcedure
  .input(sourceInput.partial().required({ name: true, url: true }))
  .mutation(async ({ ctx, input }) => {
    const data = { ...(await checkSource(input)), id: newId(), teamId: ctx.teamId, secretCount: 0 };
    await ctx.db.$transaction(async (tx) => {
      if (data.credentialId) await attachCredential(ctx, tx, data.credentialId, "credentialId");
      await audit(tx, ctx.actor, "git.created", await tx.gitSource.create({ data }), { url: data.url, ref: data.ref });
    });
    return { id: data.id, webhookSecret: webhookSecretOf(ctx.vault, data) };
  });
