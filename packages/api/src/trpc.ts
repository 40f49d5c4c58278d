import { initTRPC } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import type { App } from "./app.ts";
import { actAs, type Actor, identify, type Identity, signedIn } from "./auth/identify.ts";
import { Refusal, toRefusal } from "./errors.ts";
import type { Role } from "./roles.ts";

export interface Context extends App {
  headers: Headers;
  identity: Identity | undefined;
}

export interface TeamContext extends Context {
  actor: Actor;
  teamId: string;
}

export async function createContext(app: App, headers: Headers): Promise<Context> {
  return { ...app, headers, identity: await identify(app, headers) };
}

export function enterTeam(ctx: Context, needed: Role): TeamContext {
  const actor = actAs(ctx.identity, needed, ctx.headers);
  return { ...ctx, actor, teamId: actor.teamId };
}

const t = initTRPC.context<Context>().create({
  sse: { ping: { enabled: true, intervalMs: 5000 }, client: { reconnectAfterInactivityMs: 15_000 } },
  errorFormatter({ error, path }) {
    const refusal = toRefusal(error);
    const { code, message, problems } = refusal;
    const data = { code, httpStatus: getHTTPStatusCodeFromError(refusal), path, problems };
    return { code: TRPC_ERROR_CODES_BY_KEY[code], message, data };
  },
});

/** A token that leaks must not be able to make further tokens, accounts or admins. */
const inBrowser = t.middleware(({ ctx, next }) => {
  const identity = signedIn(ctx.identity);
  if (identity.token !== undefined)
    throw new Refusal("FORBIDDEN", "An API token can't do this. Sign in to the console");
  return next({ ctx: { identity } });
});

const inTeam = t.procedure.use(({ ctx, next }) => next({ ctx: enterTeam(ctx, "viewer") }));

export const router = t.router;
export const createCallerFactory = t.createCallerFactory;
export const publicProcedure = t.procedure;
export const accountProcedure = t.procedure.use(inBrowser);
export const viewerProcedure = inTeam;
export const operatorProcedure = inTeam.use(({ ctx, next }) => next({ ctx: enterTeam(ctx, "operator") }));
export const adminProcedure = inTeam.use(({ ctx, next }) => next({ ctx: enterTeam(ctx, "admin") }));
export const viewerInBrowser = viewerProcedure.use(inBrowser);
export const adminInBrowser = adminProcedure.use(inBrowser);
