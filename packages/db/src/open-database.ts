import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "./generated/client.ts";
import { holdOnToKey } from "./key-in-use.ts";
import { keySourceOf, openKeyring } from "./keyring.ts";
import { migrate } from "./migrate.ts";
import {
  connectionTo,
  type ConnectionSettings,
  type DatabaseOptions,
  inExclusiveTransaction,
  reachServer,
} from "./server.ts";
import { Signals } from "./signals.ts";
import type { Vault } from "./vault.ts";

export interface Database extends AsyncDisposable {
  db: PrismaClient;
  /** For bulk bytes, which Prisma would copy several times over. */
  pool: pg.Pool;
  vault: Vault;
  signals: Signals;
  connection: ConnectionSettings;
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { onError } = options;
  await using cleanup = new AsyncDisposableStack();
  const url = await reachServer(options, cleanup);
  // A wrong key or a failed migration changes nothing.
  const { vault, onConnect } = await inExclusiveTransaction(url, async (client) => {
    await migrate(client);
    return { vault: await openKeyring(client, keySourceOf(options)), onConnect: await holdOnToKey(client) };
  });

  const connection = connectionTo(url);
  // One connection stays open, so that an idle console holds the key too.
  // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits onConnect, although its type does not say so
  const pool = new pg.Pool({ ...connection, min: 1, max: 12, keepAlive: true, onConnect });
  cleanup.defer(() => pool.end());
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
