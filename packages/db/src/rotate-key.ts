import { chown, rename, rm, stat } from "node:fs/promises";
import { takeKeyOutOfUse } from "./key-in-use.ts";
import { keySourceOf, newKey, parseKey, readDataKey, storeDataKey, writeKeyFile } from "./keyring.ts";
import { migrate } from "./migrate.ts";
import type { Rekeying } from "./reseal.ts";
import {
  ALLOW_PAUSES,
  type DatabaseOptions,
  inExclusiveTransaction,
  type Progress,
  reachServer,
  requireExistingData,
} from "./server.ts";
import { StartupError } from "./startup-error.ts";
import { nextDataKey, Vault } from "./vault.ts";

interface Rotation {
  /** By default a random one. */
  given?: string;
  /** Encrypts the data again. */
  rekey: (rekeying: Rekeying) => Promise<void>;
  onProgress: Progress;
}

/** Replaces the key and the data key under it, all or nothing. Returns the new key's file, if a file held the old one. */
export async function rotateKey(
  options: DatabaseOptions,
  { given, rekey, onProgress }: Rotation,
): Promise<string | undefined> {
  const source = keySourceOf(options);
  const isInFile = source.key === undefined;
  if (!isInFile && given === undefined) {
    throw new StartupError(
      "The key comes from SALT_CONSOLE_KEY, so give the new one in SALT_CONSOLE_NEW_KEY. `openssl rand -base64 32` makes one.",
    );
  }
  requireExistingData(options);
  await using cleanup = new AsyncDisposableStack();
  const key = given ?? newKey();
  const outer = parseKey(key, "SALT_CONSOLE_NEW_KEY");
  const next = `${source.keyFile}.next`;
  await inExclusiveTransaction(await reachServer(options, cleanup), async (client) => {
    await takeKeyOutOfUse(client);
    await client.query(ALLOW_PAUSES);
    await migrate(client);
    const oldDataKey = await readDataKey(client, source);
    if (!oldDataKey) throw new StartupError("This database has no key yet.");
    const dataKey = nextDataKey(oldDataKey);
    await rekey({ client, from: new Vault(oldDataKey), to: new Vault(dataKey), onProgress });
    // The new key is on disk before the database depends on it, and the old one stays until then.
    if (isInFile) {
      const { uid, gid } = await stat(source.keyFile);
      await rm(next, { force: true });
      await writeKeyFile(next, key);
      await chown(next, uid, gid);
    }
    await storeDataKey(client, outer, dataKey);
  });
  if (!isInFile) return undefined;
  await rename(next, source.keyFile);
  return source.keyFile;
}
