import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { App } from "../app.ts";
import { RETRY_STREAM, STREAM_HEADERS, wantsStream } from "./retry-stream.ts";
import { createRoutes } from "./routes.ts";

/** Answers while the console starts. */
export const notReady: RequestListener = (request, response) => {
  if (wantsStream(request.headers.accept)) response.writeHead(200, STREAM_HEADERS).end(RETRY_STREAM);
  else response.writeHead(503, { "content-type": "text/plain", "retry-after": "1" }).end("Salt Console is starting.\n");
};

/** The API for Node's HTTP server. */
export function createListener(app: App): RequestListener {
  const routes = createRoutes(app);
  const listener = getRequestListener(
    ({ url, method, headers, body, signal }, { incoming }) =>
      // The adapter's stand-in for a Request can't be copied, which the limit on a body of unknown length does.
      routes.fetch(new Request(url, { method, headers, body, signal, duplex: "half" } as RequestInit), {
        peer: incoming.socket.remoteAddress ?? "",
      }),
    // Next runs in the same process, and needs the real Request and Response.
    { overrideGlobalObjects: false },
  );
  return (request, response) => void listener(request, response);
}
