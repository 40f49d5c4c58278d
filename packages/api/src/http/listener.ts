import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { App } from "../app.ts";
import { createRoutes } from "./routes.ts";

/** The API for Node's HTTP server. */
export function createListener(app: App): RequestListener {
  const routes = createRoutes(app);
  const listener = getRequestListener(
    (request, { incoming }) => routes.fetch(request, { peer: incoming.socket.remoteAddress ?? "" }),
    // Next runs in the same process, and needs the real Request and Response.
    { overrideGlobalObjects: false },
  );
  return (request, response) => void listener(request, response);
}
