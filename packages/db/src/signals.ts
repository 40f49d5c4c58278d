import { EventEmitter } from "node:events";
import pg from "pg";
import type { Prisma } from "./generated/client.ts";

export const SIGNAL_CHANNEL = "salt_console";
const RECONNECT_MS = 500;
/** A connection can die unnoticed, so those who wait also look for themselves this often. */
const RECHECK_MS = 5000;

/** Tells every process, once the transaction commits, that these subjects have changed. */
export async function signal(db: Prisma.TransactionClient, ...subjects: string[]): Promise<void> {
  await db.$executeRaw`SELECT pg_notify(${SIGNAL_CHANNEL}, subject) FROM unnest(${subjects}::text[]) AS subject`;
}

/** Receives signals over LISTEN. A signal carries no data, so a lost one only delays its reader. */
export class Signals implements AsyncDisposable {
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #config: pg.ClientConfig;
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  async connect(): Promise<void> {
    const client = (this.#client = new pg.Client(this.#config));
    client.on("notification", ({ payload = "" }) => this.#events.emit(`subject ${payload}`));
    // The end that follows every error is what starts the next attempt.
    client.on("error", () => void client.end());
    client.once("end", () => {
      if (!this.#closed) this.#retry = setTimeout(() => void this.connect(), RECONNECT_MS);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${SIGNAL_CHANNEL}`);
      for (const name of this.#events.eventNames()) this.#events.emit(name);
    } catch {
      await client.end();
    }
  }

  /**
   * Yields at once, then whenever subjects were signalled, and now and then with none.
   * Signals that come while the reader is busy are merged, so a stalled reader costs no memory.
   */
  async *watch<Subject extends string>(subjects: readonly Subject[], stop?: AbortSignal): AsyncGenerator<Subject[]> {
    const pending = new Set<Subject>();
    let wake = (): void => {};
    const onStop = (): void => wake();
    const listeners = subjects.map((subject) => {
      const listener = (): void => {
        pending.add(subject);
        wake();
      };
      this.#events.on(`subject ${subject}`, listener);
      return () => this.#events.off(`subject ${subject}`, listener);
    });
    stop?.addEventListener("abort", onStop);
    const timer = setInterval(onStop, RECHECK_MS).unref();
    try {
      while (!stop?.aborted) {
        const changed = [...pending];
        pending.clear();
        yield changed;
        if (pending.size === 0 && !stop?.aborted) await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      clearInterval(timer);
      stop?.removeEventListener("abort", onStop);
      for (const remove of listeners) remove();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#client?.end();
  }
}
