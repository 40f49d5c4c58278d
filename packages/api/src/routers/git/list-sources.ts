import { operatorProcedure } from "../../trpc.ts";

export const listSources = operatorProcedure.query(async ({ ctx }) => {
  const rows = await ctx.db.gitSource.findMany({
    where: { teamId: ctx.teamId },
    omit: { teamId: true, fetches: true, applied: true, secretCount: true },
    orderBy: { name: "asc" },
  });
  return rows.map((row) => ({
    ...row,
    syncedAt: row.syncedAt?.toISOString() ?? null,
    webhookUrl: `${ctx.settings.publicUrl}/api/git/${row.id}/webhook`,
  }));
});
