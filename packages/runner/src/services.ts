import { type Database, type DatabaseOptions, openDatabase } from "@salt/db";
import { PgBoss } from "pg-boss";
import { destination, type Logger, pino } from "pino";
import { createSyncQueue } from "./git/sync-queue.ts";
import { createNotificationQueue } from "./notifications/notify.ts";

/** What the API and a worker both stand on. */
export interface Services extends Database {
  boss: PgBoss;
  log: Logger;
}

/** Errors of the database can quote the row or the query that they concern, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const message = error.name.startsWith("Prisma") ? error.message.trim().split("\n").at(-1) : error.message;
  const stack = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return { type: error.name, message, stack: stack?.join("\n") };
}

/** JSON lines, by default on stderr. */
export function createLogger(level: string, stream: { write(line: string): void } = destination(2)): Logger {
  return pino(
    {
      level,
      serializers: { err: describeError },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    stream,
  );
}

export async function openServices(options: Omit<DatabaseOptions, "onError">, log: Logger): Promise<Services> {
  await using cleanup = new AsyncDisposableStack();
  const onError = (err: unknown): void => log.warn({ err }, "The database reported an error");
  const database = cleanup.use(await openDatabase({ ...options, onError }));
  const boss = new PgBoss({ ...database.connection, max: 4, useListenNotify: true, schedule: false });
  boss.on("error", onError);
  cleanup.defer(() => boss.stop({ timeout: 5000 }));
  await boss.start();
  await createNotificationQueue(boss);
  await createSyncQueue(boss);
  const owned = cleanup.move();
  return { ...database, boss, log, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
