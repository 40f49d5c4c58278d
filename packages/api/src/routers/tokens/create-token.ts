import * as z from "zod";
import { MAX_TOKEN_DAYS } from "../../auth/create-auth.ts";
import { requireRole } from "../../auth/identify.ts";
import { issueToken } from "../../auth/issue-token.ts";
import { name, role } from "../../fields.ts";
import { viewerInBrowser } from "../../trpc.ts";

/** The reply is the only time that the token is shown. */
export const createToken = viewerInBrowser
  .input(z.object({ name, role, expiresInDays: z.int().min(1).max(MAX_TOKEN_DAYS).default(90) }))
  .mutation(({ ctx, input }) => {
    requireRole(ctx.actor, input.role, `make a token with the role ${input.role}`);
    return issueToken(ctx, ctx.actor, input);
  });
