import { newId } from "@salt/db";
import { audit } from "@salt/runner";
import * as z from "zod";
import { name } from "../../fields.ts";
import { adminInBrowser } from "../../trpc.ts";
import { requireFreeName } from "./team-name.ts";

/** Its maker becomes its admin. */
export const createTeam = adminInBrowser.input(z.object({ name })).mutation(async ({ ctx, input }) => {
  await requireFreeName(ctx, input.name);
  const team = await ctx.auth.api.createOrganization({
    headers: ctx.headers,
    body: { name: input.name, slug: newId(), keepCurrentActiveOrganization: true },
  });
  for (const teamId of [ctx.teamId, team.id]) await audit(ctx.db, { ...ctx.actor, teamId }, "team.created", team);
  return { id: team.id };
});
