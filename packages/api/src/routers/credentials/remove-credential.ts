import { audit } from "@salt/runner";
import { found, Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";

export const removeCredential = adminProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const credential = found(await tx.credential.findUnique({ where: { id, teamId: ctx.teamId } }), "credential");
    const user =
      (await tx.host.findFirst({ where: { OR: [{ credentialId: id }, { bastionCredentialId: id }] } })) ??
      (await tx.gitSource.findFirst({ where: { credentialId: id } }));
    if (user) throw new Refusal("CONFLICT", `${user.name} uses this credential. Give it another first`);
    await tx.credential.delete({ where: { id } });
    await audit(tx, ctx.actor, "credential.removed", credential);
  }),
);
