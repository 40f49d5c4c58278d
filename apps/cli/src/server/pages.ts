import { existsSync } from "node:fs";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import type { Services } from "@salt/runner";

type Next = (options: { dev: boolean; dir: string; httpServer: Server; hostname: string; port: number }) => {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
};

/** The pages of apps/web, through its own copy of Next. */
export async function preparePages(
  httpServer: Server,
  own: URL,
  dev: boolean,
  log: Services["log"],
): Promise<RequestListener> {
  const manifest = fileURLToPath(import.meta.resolve("@salt/web/package.json"));
  const dir = dirname(manifest);
  if (!dev && !existsSync(join(dir, ".next/BUILD_ID")))
    throw new Error("The pages are not built. Run `pnpm build`, or start with bin/start.");
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const next = (createRequire(manifest)("next") as Next)({
    dev,
    dir,
    httpServer,
    hostname: own.hostname,
    port: Number(own.port),
  });
  // Next reports on standard output, which is kept for the one line with the console's link.
  const print = console.log;
  console.log = (...words: unknown[]) => log.debug(format(...words));
  await next.prepare().finally(() => (console.log = print));
  const handle = next.getRequestHandler();
  return (request, response) => void handle(request, response);
}
