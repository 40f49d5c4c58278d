import { toRole } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";

export const listMembers = viewerProcedure.query(async ({ ctx }) => {
  const rows = await ctx.db.member.findMany({
    where: { organizationId: ctx.teamId },
    include: { user: true },
    orderBy: { user: { name: "asc" } },
  });
  return rows.map(({ user, role, createdAt }) => ({
    userId: user.id,
    name: user.name,
    email: user.email,
    role: toRole(role),
    joinedAt: createdAt.toISOString(),
  }));
});
