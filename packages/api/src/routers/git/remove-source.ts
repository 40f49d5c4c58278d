import { audit } from "@salt/runner";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownSource } from "./fields.ts";

/** Configurations keep the files that they have from it. */
export const removeSource = operatorProcedure.input(byId).mutation(({ ctx, input }) =>
  ctx.db.$transaction(async (tx) => {
    const { id } = await ownSource(ctx, tx, input.id);
    await audit(tx, ctx.actor, "git.removed", await tx.gitSource.delete({ where: { id } }));
  }),
);
