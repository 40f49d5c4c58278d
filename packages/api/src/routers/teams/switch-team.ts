import * as z from "zod";
import { Refusal } from "../../errors.ts";
import { authId } from "../../fields.ts";
import { accountProcedure } from "../../trpc.ts";

/** Chooses the team for requests that name none. */
export const switchTeam = accountProcedure.input(z.object({ id: authId })).mutation(async ({ ctx, input }) => {
  if (!ctx.identity.teams.some(({ id }) => id === input.id)) throw new Refusal("NOT_FOUND", "You are not in that team");
  await ctx.auth.api.setActiveOrganization({ headers: ctx.headers, body: { organizationId: input.id } });
});
