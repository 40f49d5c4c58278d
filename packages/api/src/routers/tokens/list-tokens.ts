import { tokenGrant } from "../../auth/identify.ts";
import { viewerInBrowser } from "../../trpc.ts";
import { managedTokens } from "./own-tokens.ts";

export const listTokens = viewerInBrowser.query(async ({ ctx }) => {
  const tokens = await ctx.db.apikey.findMany({ where: managedTokens(ctx), orderBy: { createdAt: "desc" } });
  const owners = await ctx.db.user.findMany({ where: { id: { in: tokens.map((token) => token.referenceId) } } });
  return tokens.map((token) => ({
    id: token.id,
    name: token.name ?? "",
    /** Its first characters, to tell it by. */
    start: token.start ?? "",
    role: tokenGrant.parse(JSON.parse(token.metadata ?? "")).role,
    ownerName: owners.find(({ id }) => id === token.referenceId)?.name ?? "",
    createdAt: token.createdAt.toISOString(),
    expiresAt: token.expiresAt?.toISOString() ?? null,
    lastUsedAt: token.lastRequest?.toISOString() ?? null,
  }));
});
