import { actAs, identify, TEAM_HEADER } from "./auth/identify.ts";
import type { TeamContext } from "./trpc.ts";

const RECHECK_MS = 2000;

/** A stream outlives its request, so it calls this before it sends. It throws once the role, session or token is gone. */
export function watchAccess(ctx: TeamContext): () => Promise<void> {
  const headers = new Headers(ctx.headers);
  headers.set(TEAM_HEADER, ctx.teamId);
  let checkedAt = Date.now();
  return async () => {
    if (Date.now() - checkedAt < RECHECK_MS) return;
    actAs(await identify(ctx, headers), ctx.actor.role, headers);
    checkedAt = Date.now();
  };
}
