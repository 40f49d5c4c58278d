// A process that went on with a replaced key would store what nobody can open again. So each of its connections
// holds a lock that a change of key needs, and a new connection checks that the key is still the one it started with.
import type pg from "pg";
import { StartupError } from "./startup-error.ts";

const LOCK = "hashtext('salt-console key')";

async function markOfKey(client: pg.ClientBase): Promise<string | undefined> {
  return (await client.query<{ mark: string }>(`SELECT "sealedDataKey"::text AS mark FROM "Keyring"`)).rows[0]?.mark;
}

/** Gives what each later connection must do before it is used. */
export async function holdOnToKey(first: pg.ClientBase): Promise<(client: pg.ClientBase) => Promise<void>> {
  const mark = await markOfKey(first);
  return async (client) => {
    await client.query(`SELECT pg_advisory_lock_shared(${LOCK})`);
    if ((await markOfKey(client)) !== mark)
      throw new StartupError("The key was changed after this process started. Restart it with the new key.");
  };
}

/** Lasts until the transaction ends. */
export async function takeKeyOutOfUse(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ free: boolean }>(`SELECT pg_try_advisory_xact_lock(${LOCK}) AS free`);
  if (!rows[0]?.free)
    throw new StartupError("A console or worker is using the key. Stop them all first. Salt goes on meanwhile.");
}
