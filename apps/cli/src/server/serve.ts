import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import {
  type App,
  createApp,
  createListener,
  isSetupNeeded,
  notReady,
  prepareDemo,
  type Settings,
  setupLink,
} from "@salt/api";
import { messageOf } from "@salt/core";
import { DEFAULT_POOL } from "@salt/runner";
import { dataFolderOf, type Environment, readEnvironment } from "./environment.ts";
import { open } from "./open.ts";
import { preparePages } from "./pages.ts";
import { stopSignal } from "./stop-signal.ts";
import { startWorkerIn, type WorkOptions } from "./worker.ts";

export interface ServeOptions extends WorkOptions {
  host: string;
  port: number;
  worker: boolean;
  pages: boolean;
  demo?: boolean;
  dev?: boolean;
}

/** An upload of 1 GiB over a slow link takes longer than Node's five minutes. */
const REQUEST_TIMEOUT_MS = 2 * 3600_000;

async function listen(server: Server, { host, port }: ServeOptions): Promise<URL> {
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new Error(
      `Can't listen on ${host}, port ${port}: ${messageOf(error)}. Choose another with --host or --port.`,
    );
  });
  const reachedAt = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return new URL(
    `http://${isIPv6(reachedAt) ? `[${reachedAt}]` : reachedAt}:${(server.address() as AddressInfo).port}`,
  );
}

function settingsOf(env: Environment, own: URL, options: ServeOptions): Settings {
  const { SALT_CONSOLE_OIDC_ISSUER: issuer, SALT_CONSOLE_OIDC_NAME: name } = env;
  const client = { clientId: env.SALT_CONSOLE_OIDC_CLIENT_ID, clientSecret: env.SALT_CONSOLE_OIDC_CLIENT_SECRET };
  return {
    publicUrl: env.SALT_CONSOLE_URL ?? own.origin,
    trustedProxies: env.SALT_CONSOLE_TRUSTED_PROXIES,
    metricsToken: env.SALT_CONSOLE_METRICS_TOKEN,
    ownPools: options.worker ? (options.pool ?? [DEFAULT_POOL]) : [],
    oidc: issuer ? { issuer, name, ...client } : undefined,
  };
}

async function greeting(app: App): Promise<string> {
  if (await isSetupNeeded(app)) return `Salt Console is ready. Make its first admin at ${setupLink(app)}`;
  return `Salt Console is ready at ${app.settings.publicUrl}`;
}

const noPages: RequestListener = (_, response) => void response.writeHead(404).end("Only the API is served here.\n");

async function serveUntil(stopped: Promise<void>, options: ServeOptions): Promise<void> {
  const env = readEnvironment();
  const dataFolder = dataFolderOf(options);
  await using running = new AsyncDisposableStack();

  let handle = notReady;
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: 75_000 }, (...exchange) =>
    handle(...exchange),
  );
  const own = await listen(server, options);
  // Streams never end by themselves. Browsers reconnect, and carry on where they were.
  const stopListening = (): void => server.close().closeAllConnections();
  running.defer(stopListening);

  const services = running.use(await open(env, dataFolder, "start"));
  const app = createApp(services, settingsOf(env, own, options));
  const api = createListener(app);
  const pages = options.pages ? await preparePages(server, own, options.dev === true) : noPages;
  const demo = options.demo
    ? running.use(await (await import("@salt/lab")).startDemoHost(join(dataFolder, "demo")))
    : undefined;
  const message = demo
    ? `The demo is ready. This link signs you in once: ${await prepareDemo(app, demo)}`
    : await greeting(app);
  if (options.worker) running.use(await startWorkerIn(services, dataFolder, options));

  handle = (request, response) => (request.url?.startsWith("/api/") ? api : pages)(request, response);
  running.defer(stopListening);
  console.log(message);
  await stopped;
}

export async function serve(options: ServeOptions): Promise<void> {
  try {
    await serveUntil(stopSignal(), options);
  } finally {
    // Next keeps timers and watchers that would hold the process open.
    setTimeout(() => process.exit(), 100).unref();
  }
}
