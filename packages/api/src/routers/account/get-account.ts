import { isSetupNeeded } from "../../auth/links.ts";
import { publicProcedure } from "../../trpc.ts";

export const getAccount = publicProcedure.query(async ({ ctx }) => ({
  setupNeeded: !ctx.identity && (await isSetupNeeded(ctx)),
  oidc: ctx.settings.oidc ? { name: ctx.settings.oidc.name } : null,
  user: ctx.identity?.user ?? null,
  team: ctx.identity?.team ?? null,
  teams: ctx.identity?.teams ?? [],
}));
