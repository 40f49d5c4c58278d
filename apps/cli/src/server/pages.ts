import { existsSync } from "node:fs";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

type Next = (options: { dev: boolean; dir: string; httpServer: Server; hostname: string; port: number }) => {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
};

/** The pages of apps/web, through its own copy of Next. */
export async function preparePages(httpServer: Server, own: URL, dev: boolean): Promise<RequestListener> {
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
  // Next reports its progress on standard output, which is kept for the one line with the console's link.
  const { log } = console;
  console.log = () => {};
  await next.prepare().finally(() => (console.log = log));
  const handle = next.getRequestHandler();
  return (request, response) => void handle(request, response);
}
