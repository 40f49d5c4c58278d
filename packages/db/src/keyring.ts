import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type pg from "pg";
import { StartupError } from "./startup-error.ts";
import { Vault } from "./vault.ts";

const KEY_BYTES = 32;

/** The key's text wins over its file. */
export interface KeySource {
  key?: string;
  keyFile: string;
}

async function readKey({ key, keyFile }: KeySource, mayCreate: boolean): Promise<Buffer> {
  if (key === undefined && !existsSync(keyFile)) {
    if (!mayCreate) {
      throw new StartupError(
        `The database is encrypted, and its key is missing. Put the key back in ${keyFile}, or set SALT_CONSOLE_KEY to it.`,
      );
    }
    await mkdir(dirname(keyFile), { recursive: true, mode: 0o700 });
    await writeFile(keyFile, `${randomBytes(KEY_BYTES).toString("base64")}\n`, {
      mode: 0o600,
      flag: "wx",
      flush: true,
    });
  }
  const bytes = Buffer.from(key ?? (await readFile(keyFile, "utf8")), "base64");
  if (bytes.length === KEY_BYTES) return bytes;
  throw new StartupError(
    `${key === undefined ? keyFile : "SALT_CONSOLE_KEY"} must hold 32 bytes in base64, as \`openssl rand -base64 32\` prints.`,
  );
}

/** Opens the database's data key, or makes one on the first start. */
export async function openKeyring(client: pg.Client, source: KeySource): Promise<Vault> {
  const { rows } = await client.query<{ sealedDataKey: Buffer }>(`SELECT "sealedDataKey" FROM "Keyring"`);
  const stored = rows[0]?.sealedDataKey;
  const outer = new Vault(await readKey(source, !stored));
  if (!stored) {
    const dataKey = randomBytes(KEY_BYTES);
    await client.query(`INSERT INTO "Keyring" VALUES (1, $1)`, [outer.seal("keyring", dataKey)]);
    return new Vault(dataKey);
  }
  try {
    return new Vault(outer.open("keyring", stored));
  } catch (error) {
    const origin = source.key === undefined ? source.keyFile : "SALT_CONSOLE_KEY";
    throw new StartupError(`The key in ${origin} is not the one that this database was encrypted with.`, {
      cause: error,
    });
  }
}
