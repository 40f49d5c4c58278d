import { atLeast } from "../../roles.ts";
import { operatorProcedure } from "../../trpc.ts";
import type { LoginSummary } from "./login.ts";

export const listCredentials = operatorProcedure.query(async ({ ctx }) => {
  const rows = await ctx.db.credential.findMany({
    where: { teamId: ctx.teamId },
    omit: { sealedLogin: true },
    include: { _count: { select: { hosts: true, bastionHosts: true } } },
    orderBy: { name: "asc" },
  });
  return rows.map(({ id, name, summary, unusedBy, updatedAt, _count }) => ({
    id,
    name,
    ...(summary as LoginSummary),
    hostCount: _count.hosts + _count.bastionHosts,
    /** Whether the caller may give it to a new host. */
    attachable: atLeast(ctx.actor.role, "admin") || unusedBy === ctx.actor.id,
    updatedAt: updatedAt.toISOString(),
  }));
});
