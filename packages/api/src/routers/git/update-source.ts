import { audit } from "@salt/runner";
import { requireRole } from "../../auth/identify.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { attachCredential } from "../credentials/attach.ts";
import { checkSource, ownSource, sourceInput } from "./fields.ts";

const ROUTE = ["url", "credentialId", "username", "hostKey"] as const;

/** A field that is left out stays as it is. The change takes effect at the next sync. */
export const updateSource = operatorProcedure.input(sourceInput.partial().extend({ id })).mutation(({ ctx, input }) =>
  ctx.db.$transaction(async (tx) => {
    const before = await ownSource(ctx, tx, input.id);
    const data = await checkSource({ ...before, ...input });
    if (data.credentialId && ROUTE.some((field) => data[field] !== before[field])) {
      if (data.credentialId === before.credentialId)
        requireRole(ctx.actor, "admin", "point a stored credential at a new address");
      await attachCredential(ctx, tx, data.credentialId, "credentialId");
    }
    await audit(tx, ctx.actor, "git.updated", await tx.gitSource.update({ where: { id: input.id }, data }), {
      url: data.url,
      ref: data.ref,
    });
  }),
);
