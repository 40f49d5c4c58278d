import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { pipeline as connectStreams } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import type pg from "pg";
import copyStreams from "pg-copy-streams";
import { keySourceOf, readDataKey, writeKeyFile } from "../keyring.ts";
import { migrate } from "../migrate.ts";
import { ALLOW_PAUSES, type DatabaseOptions, inExclusiveTransaction, type Progress, reachServer } from "../server.ts";
import { StartupError } from "../startup-error.ts";
import { copyStatement, listTables } from "./copy.ts";
import { FORMAT, type Header, readFrames } from "./format.ts";

type Frames = AsyncGenerator<Buffer, void>;

/** What was waiting when the backup was made has since run or been called off, and must not start now. */
const CALL_OFF_WAITING = `
  UPDATE "Run" SET status = 'cancelled', "finishedAt" = now(),
    outcome = '{"exitCode": 130, "sls": [], "reason": "It was waiting when the restored backup was made"}'
  WHERE status IN ('awaiting_approval', 'held', 'queued');
  UPDATE "Rollout" SET status = 'cancelled' WHERE status IN ('awaiting_approval', 'running', 'paused');
  UPDATE "Approval" SET status = 'void', reason = 'A backup was restored', "decidedAt" = now() WHERE status = 'pending';
  DELETE FROM "Worker"`;

async function nextFrame(frames: Frames): Promise<Buffer | undefined> {
  try {
    return (await frames.next()).value ?? undefined;
  } catch (error) {
    if (error instanceof StartupError || !(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    throw new StartupError("The file is damaged, cut short, or no backup of Salt Console. Nothing was restored.", {
      cause: error,
    });
  }
}

async function readHeader(frames: Frames): Promise<Header> {
  const text = String(await nextFrame(frames));
  if (text.startsWith(`{"format":"${FORMAT}"`)) return JSON.parse(text) as Header;
  throw new StartupError("This is not a backup that this release of Salt Console can read.");
}

async function load(client: pg.Client, { tables }: Header, frames: Frames, onProgress: Progress): Promise<void> {
  // Tables refer to one another in circles, so their keys are checked once all are in.
  const { rows: keys } = await client.query<{ drop: string; add: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`);
  for (const { drop } of keys) await client.query(drop);
  let bytes = 0;
  for (const table of tables) {
    const rows = async function* (): AsyncGenerator<Buffer> {
      for (let piece = await nextFrame(frames); piece?.length !== 0; piece = await nextFrame(frames)) {
        if (!piece) throw new StartupError("The backup is cut short. Nothing was restored.");
        onProgress(table.name, (bytes += piece.length));
        yield piece;
      }
    };
    await pipeline(rows, client.query(copyStreams.from(copyStatement(table, "FROM STDIN"))));
  }
  // gzip's checksum comes last.
  await nextFrame(frames);
  for (const { add } of keys) await client.query(add);
}

/**
 * Fills an empty database from a backup of this release or an earlier one, all or nothing.
 * A key that is at hand must fit. The one in `keyFile` is then put in the data folder. Returns whether there was a key.
 */
export async function restore(
  options: DatabaseOptions,
  file: string,
  onProgress: Progress,
  keyFile?: string,
): Promise<boolean> {
  await using cleanup = new AsyncDisposableStack();
  const frames = cleanup.use(
    readFrames(connectStreams(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => {})),
  );
  const header = await readHeader(frames);
  const keyToKeep = keyFile && (await readFile(keyFile, "utf8"));
  const source = { ...keySourceOf({ ...options, key: keyToKeep ?? options.key }), origin: keyFile };
  const hasKeyFile = existsSync(source.keyFile);

  return await inExclusiveTransaction(await reachServer(options, cleanup), async (client) => {
    if ((await listTables(client)).length > 0) {
      throw new StartupError(
        `${options.url ? "The database" : options.dataFolder} is not empty. Restore into a new one, so that nothing is lost.`,
      );
    }
    await client.query(ALLOW_PAUSES);
    await migrate(client, header.migrations);
    await load(client, header, frames, onProgress);
    await migrate(client);
    await client.query(`${CALL_OFF_WAITING}; ANALYZE`);
    if (source.key === undefined && !hasKeyFile) return false;
    await readDataKey(client, source);
    if (keyToKeep !== undefined && !hasKeyFile) await writeKeyFile(source.keyFile, keyToKeep);
    return true;
  });
}
