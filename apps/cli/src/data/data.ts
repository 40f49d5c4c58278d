import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InvalidInputError, messageOf } from "@salt/core";
import { backUp, type DatabaseOptions, restore, rotateKey } from "@salt/db";
import { dataFolderOf, readEnvironment } from "../server/environment.ts";
import { Terminal } from "../terminal.ts";

export interface DataOptions {
  dataDir?: string;
  keyFile?: string;
  json?: boolean;
}

function databaseOf(options: DataOptions): DatabaseOptions {
  const { DATABASE_URL: url, SALT_CONSOLE_KEY: key } = readEnvironment();
  const onError = (error: unknown): void => console.error(messageOf(error));
  return { url, key, dataFolder: dataFolderOf(options), privateServer: "join or start", onError };
}

async function withProgress<T>(work: (onProgress: (table: string, bytes: number) => void) => Promise<T>): Promise<T> {
  const terminal = new Terminal(process.stderr);
  try {
    return await work((table, bytes) => terminal.showProgress(`${Math.round(bytes / 1e6)} MB, at ${table}`));
  } finally {
    terminal.showProgress("");
  }
}

function report({ json }: DataOptions, result: object, message: string): void {
  console.log(json ? JSON.stringify(result, null, 2) : message);
}

export async function writeBackup(path: string, options: DataOptions): Promise<void> {
  const file = resolve(path);
  if (existsSync(file)) throw new InvalidInputError(`${file} exists, and is left as it is. Choose another name`);
  if (!existsSync(dirname(file))) throw new InvalidInputError(`The folder ${dirname(file)} does not exist`);
  const database = databaseOf(options);
  await withProgress((onProgress) => backUp(database, file, onProgress));
  const key = database.key ? "SALT_CONSOLE_KEY" : join(database.dataFolder, "key");
  report(
    options,
    { file, bytes: statSync(file).size },
    `Wrote ${file}. To use it you also need the key, ${key}, which is not in it.`,
  );
}

export async function restoreBackup(file: string, options: DataOptions): Promise<void> {
  for (const path of [file, options.keyFile ?? file]) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new InvalidInputError(`There is no file ${resolve(path)}`);
  }
  const database = databaseOf(options);
  const hasKey = await withProgress((onProgress) => restore(database, file, onProgress, options.keyFile));
  const next = hasKey
    ? ""
    : ` Before you start the console, put its key in ${join(database.dataFolder, "key")} or set SALT_CONSOLE_KEY.`;
  report(
    options,
    { hasKey },
    `Restored into ${database.url ? "the database of DATABASE_URL" : database.dataFolder}.${next}`,
  );
}

export async function changeKey(options: DataOptions): Promise<void> {
  const { rekey } = await import("@salt/api");
  const given = process.env.SALT_CONSOLE_NEW_KEY || undefined;
  const keyFile = await withProgress((onProgress) => rotateKey(databaseOf(options), { given, rekey, onProgress }));
  const done = keyFile ? `The new key is in ${keyFile}.` : "The key is now that of SALT_CONSOLE_NEW_KEY.";
  report(
    options,
    { keyFile },
    `${done} Start every console and worker with it. Earlier backups still need the old one.`,
  );
}
