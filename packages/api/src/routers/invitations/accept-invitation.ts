import { audit } from "@salt/runner";
import { ADDRESS_HEADER } from "../../auth/client-address.ts";
import { openInvitation } from "../../auth/links.ts";
import { Refusal } from "../../errors.ts";
import { accountProcedure } from "../../trpc.ts";
import { byToken } from "./fields.ts";

export const acceptInvitation = accountProcedure.input(byToken).mutation(async ({ ctx, input }) => {
  const { id, email, role, organizationId: teamId } = await openInvitation(ctx, input.token);
  const { user } = ctx.identity;
  if (user.email !== email)
    throw new Refusal("FORBIDDEN", `This invitation is for ${email}. Sign out, and open it again`);
  await ctx.auth.api.acceptInvitation({ headers: ctx.headers, body: { invitationId: id } });
  const actor = { ...user, teamId, address: ctx.headers.get(ADDRESS_HEADER) ?? undefined };
  await audit(ctx.db, actor, "member.joined", { id: user.id, name: email }, { role });
  return { teamId };
});
