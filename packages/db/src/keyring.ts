import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type pg from "pg";
import { StartupError } from "./startup-error.ts";
import { KEY_BYTES, Vault } from "./vault.ts";

/** The key's text wins over its file. */
export interface KeySource {
  key?: string;
  /** Where the text came from, for messages. */
  origin?: string;
  keyFile: string;
}

export function keySourceOf({ key, dataFolder }: { key?: string; dataFolder: string }): KeySource {
  return { key, keyFile: join(dataFolder, "key") };
}

export function newKey(): string {
  return randomBytes(KEY_BYTES).toString("base64");
}

export function parseKey(text: string, origin: string): Vault {
  const bytes = Buffer.from(text, "base64");
  if (bytes.length === KEY_BYTES) return new Vault(bytes);
  throw new StartupError(`${origin} must hold 32 bytes in base64, as \`openssl rand -base64 32\` prints.`);
}

/** Never writes over a key. */
export async function writeKeyFile(path: string, key: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, `${key.trim()}\n`, { mode: 0o600, flag: "wx", flush: true });
}

const originOf = ({ key, origin, keyFile }: KeySource): string =>
  origin ?? (key === undefined ? keyFile : "SALT_CONSOLE_KEY");

async function readKey(source: KeySource): Promise<Vault> {
  const { key, keyFile } = source;
  if (key !== undefined || existsSync(keyFile))
    return parseKey(key ?? (await readFile(keyFile, "utf8")), originOf(source));
  throw new StartupError(
    `The database is encrypted, and its key is missing. Put the key back in ${keyFile}, or set SALT_CONSOLE_KEY to it.`,
  );
}

/** The key that encrypts the data. The database holds it, encrypted with the operator's key. */
export async function readDataKey(client: pg.Client, source: KeySource): Promise<Buffer | undefined> {
  const { rows } = await client.query<{ sealedDataKey: Buffer }>(`SELECT "sealedDataKey" FROM "Keyring"`);
  if (!rows[0]) return undefined;
  const outer = await readKey(source);
  try {
    return outer.open("keyring", rows[0].sealedDataKey);
  } catch (error) {
    const next = `${source.keyFile}.next`;
    const hint = existsSync(next) ? ` A change of key was interrupted: move ${next} into its place.` : "";
    throw new StartupError(
      `The key in ${originOf(source)} is not the one that this database was encrypted with.${hint}`,
      { cause: error },
    );
  }
}

export async function storeDataKey(client: pg.Client, outer: Vault, dataKey: Buffer): Promise<void> {
  await client.query(`INSERT INTO "Keyring" VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET "sealedDataKey" = $1`, [
    outer.seal("keyring", dataKey),
  ]);
}

/** Opens the database's data key, or makes one on the first start. */
export async function openKeyring(client: pg.Client, source: KeySource): Promise<Vault> {
  const stored = await readDataKey(client, source);
  if (stored) return new Vault(stored);
  if (source.key === undefined && !existsSync(source.keyFile)) await writeKeyFile(source.keyFile, newKey());
  const dataKey = randomBytes(KEY_BYTES);
  await storeDataKey(client, await readKey(source), dataKey);
  return new Vault(dataKey);
}
