import { audit } from "@salt/runner";
import * as z from "zod";
import { name } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { requireFreeName } from "./team-name.ts";

export const updateTeam = adminProcedure
  .input(z.object({ name: name.optional(), retentionDays: z.int().min(1).max(36_500).nullish() }))
  .mutation(async ({ ctx, input }) => {
    if (input.name) await requireFreeName(ctx, input.name, ctx.teamId);
    await ctx.db.$transaction(async (tx) => {
      const team = await tx.organization.update({ where: { id: ctx.teamId }, data: input });
      await audit(tx, ctx.actor, "team.updated", team, input);
    });
  });
