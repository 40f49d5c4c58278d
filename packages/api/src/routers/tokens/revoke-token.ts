import { audit } from "@salt/runner";
import * as z from "zod";
import { found } from "../../errors.ts";
import { authId } from "../../fields.ts";
import { viewerInBrowser } from "../../trpc.ts";
import { managedTokens } from "./own-tokens.ts";

export const revokeToken = viewerInBrowser.input(z.object({ id: authId })).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const token = found(await tx.apikey.findFirst({ where: { ...managedTokens(ctx), id } }), "token");
    await tx.apikey.delete({ where: { id } });
    await audit(tx, ctx.actor, "token.revoked", token);
  }),
);
