import { newId } from "@salt/db";
import { audit, sealedLogin } from "@salt/runner";
import { name } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { checkLogin, loginInput } from "./login.ts";

export const createCredential = operatorProcedure
  .input(loginInput.extend({ name }))
  .mutation(async ({ ctx, input: { name, ...parts } }) => {
    const { login, summary } = await checkLogin(parts);
    const id = newId();
    await ctx.db.$transaction(async (tx) => {
      await tx.credential.create({
        data: {
          id,
          teamId: ctx.teamId,
          name,
          summary,
          unusedBy: ctx.actor.id,
          sealedLogin: sealedLogin.seal(ctx.vault, id, login),
        },
      });
      await audit(tx, ctx.actor, "credential.created", { id, name }, { parts: summary.parts });
    });
    return { id };
  });
