import { openInvitation } from "../../auth/links.ts";
import { toRole } from "../../roles.ts";
import { publicProcedure } from "../../trpc.ts";
import { byToken } from "./fields.ts";

export const getInvitation = publicProcedure.input(byToken).query(async ({ ctx, input }) => {
  const { email, role, organization } = await openInvitation(ctx, input.token);
  return {
    email,
    role: toRole(role),
    teamName: organization.name,
    hasAccount: (await ctx.db.user.count({ where: { email } })) > 0,
  };
});
