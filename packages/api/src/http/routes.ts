import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { App } from "../app.ts";
import { ADDRESS_HEADER, clientAddress } from "../auth/client-address.ts";
import { OPEN_AUTH_PATHS } from "../auth/create-auth.ts";
import { signedIn, TEAM_HEADER } from "../auth/identify.ts";
import { isSameSecret } from "../auth/links.ts";
import { Refusal, toRefusal } from "../errors.ts";
import { callOperation } from "../rest/call-operation.ts";
import { openApiDocument } from "../rest/openapi.ts";
import { OPERATIONS } from "../rest/operations.ts";
import { appRouter } from "../routers/router.ts";
import { type Context, createContext, enterTeam } from "../trpc.ts";
import { refuseCrossSite } from "./cross-site.ts";
import { receiveGitWebhook } from "./git-webhook.ts";
import { renderMetrics } from "./metrics.ts";
import { RETRY_STREAM, STREAM_HEADERS, wantsStream } from "./retry-stream.ts";
import { TRANSFERS } from "./transfers.ts";

const MAX_CALL_BYTES = 16 * 1024 ** 2;
const MAX_ANONYMOUS_BYTES = 64 * 1024;
const MAX_BATCH = 50;

/** `peer` is the address at the other end of the socket. */
type Environment = { Bindings: { peer: string }; Variables: { ctx: Context } };
export type Routes = Hono<Environment>;

function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(
        "PAYLOAD_TOO_LARGE",
        `The request is over ${maxSize / 1024} KiB. Upload large files as a bundle`,
      );
    },
  });
}

/** Everything under /api, as a fetch handler. */
export function createRoutes(app: App): Routes {
  const report = (error: unknown, path: string | undefined): Refusal => {
    const refusal = toRefusal(error);
    if (refusal.code === "INTERNAL_SERVER_ERROR") app.log.error({ err: refusal.cause, path }, "A request failed");
    return refusal;
  };
  const withContext: MiddlewareHandler<Environment> = async (request, next) => {
    const ctx = await createContext(app, request.req.raw.headers);
    request.set("ctx", ctx);
    return limitBody(ctx.identity ? MAX_CALL_BYTES : MAX_ANONYMOUS_BYTES)(request, next);
  };
  const routes: Routes = new Hono();

  routes.use(secureHeaders({ strictTransportSecurity: false, contentSecurityPolicy: { defaultSrc: ["'none'"] } }));
  routes.use(async ({ req, env, header }, next) => {
    const { headers } = req.raw;
    refuseCrossSite(req.raw, app.settings);
    headers.set(ADDRESS_HEADER, clientAddress(headers, env.peer, app.settings));
    // A link and an EventSource can't set a header.
    const team = req.query("team")?.replaceAll(/[^\w-]/g, "?");
    if (team) headers.set(TEAM_HEADER, team);
    await next();
    header("cache-control", "no-store, no-transform");
  });

  routes.get("/api/health", async ({ json }) => {
    const ready = await app.pool.query("SELECT 1").then(Boolean, () => false);
    return json({ status: ready ? "ready" : "database unreachable" }, ready ? 200 : 503);
  });

  routes.get("/api/metrics", ({ req }) => {
    const { metricsToken } = app.settings;
    if (!metricsToken) throw new Refusal("NOT_FOUND", "Set SALT_CONSOLE_METRICS_TOKEN to serve metrics");
    if (!isSameSecret(req.header("authorization") ?? "", `Bearer ${metricsToken}`)) {
      throw new Refusal("UNAUTHORIZED", "Send the metrics token as a bearer token");
    }
    return renderMetrics(app);
  });

  routes.post("/api/git/:id/webhook", limitBody(MAX_CALL_BYTES), ({ req }) =>
    receiveGitWebhook(app, req.param("id"), req.raw),
  );

  for (const path of OPEN_AUTH_PATHS) {
    routes.on(["GET", "POST"], `/api/auth${path}`, limitBody(MAX_ANONYMOUS_BYTES), ({ req }) =>
      app.auth.handler(req.raw),
    );
  }

  routes.on(["GET", "POST"], "/api/trpc/*", withContext, ({ req, get }) =>
    fetchRequestHandler({
      endpoint: "/api/trpc",
      req: req.raw,
      router: appRouter,
      allowMethodOverride: true,
      maxBatchSize: MAX_BATCH,
      createContext: () => get("ctx"),
      onError: ({ error, path }) => void report(error, path),
    }),
  );

  routes.get("/api/v1/openapi.json", () => Response.json(openApiDocument(app.settings.publicUrl)));
  for (const operation of OPERATIONS) {
    routes.on(
      operation.method,
      `/api/v1${operation.path.replaceAll(/\{(\w+)\}/g, ":$1")}`,
      withContext,
      ({ req, get }) => {
        signedIn(get("ctx").identity);
        return callOperation(get("ctx"), operation, { ...req.query(), ...req.param() }, req.raw);
      },
    );
  }

  for (const { method, path, role, handle, rest } of TRANSFERS) {
    routes.on(method, rest ? [path, path.replace("/api", "/api/v1")] : [path], async ({ req }) => {
      const ctx = enterTeam(await createContext(app, req.raw.headers), role);
      return handle(ctx, { ...req.query(), ...req.param() }, req.raw);
    });
  }

  routes.notFound(({ json }) => json({ message: "The API has nothing at this address", problems: [] }, 404));
  routes.onError((error, { req }) => {
    const refusal = report(error, req.path);
    const status = getHTTPStatusCodeFromError(refusal);
    if (status >= 500 && wantsStream(req.header("accept")))
      return new Response(RETRY_STREAM, { headers: STREAM_HEADERS });
    const { message, problems } = refusal;
    return Response.json({ message, problems }, { status });
  });
  return routes;
}
