import { invitationLink } from "../../auth/links.ts";
import { toRole } from "../../roles.ts";
import { adminInBrowser } from "../../trpc.ts";

export const listInvitations = adminInBrowser.query(async ({ ctx }) => {
  const rows = await ctx.db.invitation.findMany({
    where: { organizationId: ctx.teamId, status: "pending", expiresAt: { gt: new Date() } },
    orderBy: { createdAt: "desc" },
  });
  return rows.map(({ id, email, role, expiresAt }) => ({
    id,
    email,
    role: toRole(role),
    url: invitationLink(ctx, id),
    expiresAt: expiresAt.toISOString(),
  }));
});
