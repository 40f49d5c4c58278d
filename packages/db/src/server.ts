import { existsSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { findPrivatePostgres, startPrivatePostgres } from "./postgres/private-postgres.ts";
import { StartupError } from "./startup-error.ts";

export interface DatabaseOptions {
  /** Without it, the private PostgreSQL in the data folder is used. */
  url?: string;
  dataFolder: string;
  key?: string;
  /** To join is to use the private server of a console that is running. */
  privateServer?: "start" | "join" | "join or start";
  onError: (error: unknown) => void;
}

export interface ConnectionSettings {
  connectionString: string;
  options: string;
  connectionTimeoutMillis: number;
}

export function connectionTo(url: string): ConnectionSettings {
  return {
    connectionString: url,
    // A process that freezes inside a transaction must not keep its locks from a successor.
    // Prisma's adapter reads and writes times as if the session were in UTC.
    options: "-c idle_in_transaction_session_timeout=10s -c timezone=UTC",
    connectionTimeoutMillis: 15_000,
  };
}

/** A slow disk must not look like a frozen process. */
export const ALLOW_PAUSES = "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0";

export type Progress = (table: string, bytes: number) => void;

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(connectionTo(url));
  // The query that is under way, or the next one, reports the error.
  client.on("error", () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    const reason = error instanceof AggregateError ? error.errors[0] : error;
    throw new StartupError(`Can't connect to PostgreSQL: ${(reason as Error).message}`, { cause: error });
  }
}

async function runningPrivateUrl(dataFolder: string): Promise<string | undefined> {
  const url = await findPrivatePostgres(dataFolder);
  const client = url === undefined ? undefined : await connect(url).catch(() => undefined);
  await client?.end();
  return client && url;
}

/** The address of the PostgreSQL to use. A private one that had to be started stops with `cleanup`. */
export async function reachServer(options: DatabaseOptions, cleanup: AsyncDisposableStack): Promise<string> {
  const { dataFolder, onError, privateServer = "start" } = options;
  const url = options.url ?? (privateServer === "start" ? undefined : await runningPrivateUrl(dataFolder));
  if (!url && privateServer === "join") {
    throw new StartupError(
      `No console is running in ${dataFolder}. Start one, or set DATABASE_URL and SALT_CONSOLE_KEY.`,
    );
  }
  return url ?? cleanup.use(await startPrivatePostgres(dataFolder, onError)).url;
}

/** All or nothing, and never while another process is starting, restoring or changing the key. */
export async function inExclusiveTransaction<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = await connect(url);
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('salt-console start'))");
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } finally {
    await client.end();
  }
}

/** For commands that must not make a database where there is none. */
export function requireExistingData({ url, dataFolder }: DatabaseOptions): void {
  if (url || existsSync(join(dataFolder, "postgres"))) return;
  throw new StartupError(`${dataFolder} holds no console's data. Give --data-dir, or set DATABASE_URL.`);
}
