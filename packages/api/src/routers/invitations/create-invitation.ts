import { audit } from "@salt/runner";
import * as z from "zod";
import { invitationLink } from "../../auth/links.ts";
import { email, role } from "../../fields.ts";
import { adminInBrowser } from "../../trpc.ts";

export const createInvitation = adminInBrowser.input(z.object({ email, role })).mutation(async ({ ctx, input }) => {
  const { id } = await ctx.auth.api.createInvitation({
    headers: ctx.headers,
    body: { ...input, organizationId: ctx.teamId },
  });
  await audit(ctx.db, ctx.actor, "invitation.created", { id, name: input.email }, { role: input.role });
  return { id, url: invitationLink(ctx, id) };
});
