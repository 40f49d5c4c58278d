import { audit } from "@salt/runner";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownSource, webhookSecretOf } from "./fields.ts";

export const replaceSecret = operatorProcedure.input(byId).mutation(({ ctx, input }) =>
  ctx.db.$transaction(async (tx) => {
    const { id } = await ownSource(ctx, tx, input.id);
    const source = await tx.gitSource.update({ where: { id }, data: { secretCount: { increment: 1 } } });
    await audit(tx, ctx.actor, "git.updated", source, { changed: ["webhookSecret"] });
    return { webhookSecret: webhookSecretOf(ctx.vault, source) };
  }),
);
