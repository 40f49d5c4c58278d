import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "./generated/client.ts";
import { type KeySource, openKeyring } from "./keyring.ts";
import { migrate } from "./migrate.ts";
import { findPrivatePostgres, startPrivatePostgres } from "./postgres/private-postgres.ts";
import { Signals } from "./signals.ts";
import { StartupError } from "./startup-error.ts";
import type { Vault } from "./vault.ts";

export interface DatabaseOptions {
  /** Without it, the private PostgreSQL in the data folder is used. */
  url?: string;
  dataFolder: string;
  key?: string;
  /** To join is to use the private server of a console that is running. */
  privateServer?: "start" | "join" | "join or start";
  onError: (error: unknown) => void;
}

export interface Database extends AsyncDisposable {
  db: PrismaClient;
  /** For bulk bytes, which Prisma would copy several times over. */
  pool: pg.Pool;
  vault: Vault;
  signals: Signals;
  connection: { connectionString: string; options: string; connectionTimeoutMillis: number };
}

function connectionTo(url: string): Database["connection"] {
  return {
    connectionString: url,
    // A process that freezes inside a transaction must not keep its locks from a successor.
    // Prisma's adapter reads and writes times as if the session were in UTC.
    options: "-c idle_in_transaction_session_timeout=10s -c timezone=UTC",
    connectionTimeoutMillis: 15_000,
  };
}

async function connect(url: string): Promise<pg.Client> {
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

/** One transaction, so that a wrong key or a failed migration changes nothing. */
async function prepare(url: string, key: KeySource): Promise<Vault> {
  const client = await connect(url);
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('salt-console start'))");
    await migrate(client);
    const vault = await openKeyring(client, key);
    await client.query("COMMIT");
    return vault;
  } finally {
    await client.end();
  }
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { dataFolder, onError, privateServer = "start" } = options;
  await using cleanup = new AsyncDisposableStack();
  let url = options.url ?? (privateServer === "start" ? undefined : await runningPrivateUrl(dataFolder));
  if (!url && privateServer === "join") {
    throw new StartupError(
      `No console is running in ${dataFolder}. Start one, or set DATABASE_URL and SALT_CONSOLE_KEY.`,
    );
  }
  url ??= cleanup.use(await startPrivatePostgres(dataFolder, onError)).url;
  const vault = await prepare(url, { key: options.key, keyFile: join(dataFolder, "key") });

  const connection = connectionTo(url);
  const pool = cleanup.adopt(new pg.Pool({ ...connection, max: 12, keepAlive: true }), (opened) => opened.end());
  pool.on("error", onError);
  // Between the queries of a transaction nobody else listens, and an unheard error would end the process.
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 15_000, timeout: 60_000 },
  });
  cleanup.defer(() => db.$disconnect());
  const signals = cleanup.use(new Signals({ ...connection, keepAlive: true }));
  await signals.connect();

  const owned = cleanup.move();
  return { db, pool, vault, signals, connection, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
