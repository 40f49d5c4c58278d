import { audit } from "@salt/runner";
import * as z from "zod";
import { found } from "../../errors.ts";
import { authId } from "../../fields.ts";
import { adminInBrowser } from "../../trpc.ts";

export const revokeInvitation = adminInBrowser
  .input(z.object({ id: authId }))
  .mutation(async ({ ctx, input: { id } }) => {
    const where = { id, organizationId: ctx.teamId, status: "pending" };
    const { email } = found(await ctx.db.invitation.findUnique({ where }), "invitation");
    await ctx.auth.api.cancelInvitation({ headers: ctx.headers, body: { invitationId: id } });
    await audit(ctx.db, ctx.actor, "invitation.revoked", { id, name: email });
  });
