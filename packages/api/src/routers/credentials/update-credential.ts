import { audit, sealedLogin } from "@salt/runner";
import { found } from "../../errors.ts";
import { id, name } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { checkLogin, loginInput } from "./login.ts";

export const updateCredential = adminProcedure
  .input(loginInput.extend({ id, name: name.optional() }))
  .mutation(async ({ ctx, input: { id, name, ...changes } }) => {
    const { db, vault, teamId } = ctx;
    const stored = found(await db.credential.findUnique({ where: { id, teamId } }), "credential");
    const { login, summary } = await checkLogin(changes, sealedLogin.open(vault, id, stored.sealedLogin));
    await db.$transaction(async (tx) => {
      const credential = await tx.credential.update({
        where: { id, teamId, updatedAt: stored.updatedAt },
        // Its maker no longer knows all that it holds, so they lose the right to choose its first host.
        data: { name, summary, unusedBy: null, sealedLogin: sealedLogin.seal(vault, id, login) },
      });
      await audit(tx, ctx.actor, "credential.updated", credential, { changed: Object.keys(changes) });
    });
  });
