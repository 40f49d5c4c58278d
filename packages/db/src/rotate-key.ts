import { chown, rename, rm, stat } from "node:fs/promises";
import { keySourceOf, newKey, parseKey, readDataKey, storeDataKey, writeKeyFile } from "./keyring.ts";
import { type DatabaseOptions, inExclusiveTransaction, reachServer, requireExistingData } from "./server.ts";
import { StartupError } from "./startup-error.ts";

/** Puts the data key under a new key, and returns the file that now holds that, if a file held the old one. */
export async function rotateKey(options: DatabaseOptions, given?: string): Promise<string | undefined> {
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
    const dataKey = await readDataKey(client, source);
    if (!dataKey) throw new StartupError("This database has no key yet.");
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
