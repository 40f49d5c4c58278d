import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import copyStreams from "pg-copy-streams";
import { appliedMigrations } from "../migrate.ts";
import {
  ALLOW_PAUSES,
  connect,
  type DatabaseOptions,
  type Progress,
  reachServer,
  requireExistingData,
} from "../server.ts";
import { copyStatement, listTables } from "./copy.ts";
import { FORMAT, frame, type Header } from "./format.ts";

async function* framesOf(client: pg.Client, onProgress: Progress): AsyncGenerator<Buffer> {
  const header: Header = {
    format: FORMAT,
    migrations: await appliedMigrations(client),
    tables: await listTables(client),
  };
  yield frame(Buffer.from(JSON.stringify(header)));
  let bytes = 0;
  for (const table of header.tables) {
    for await (const piece of client.query(
      copyStreams.to(copyStatement(table, "TO STDOUT")),
    ) as AsyncIterable<Buffer>) {
      if (piece.length > 0) yield frame(piece);
      onProgress(table.name, (bytes += piece.length));
    }
    yield frame();
  }
}

/** Writes the data as it was at one moment, while the console goes on. The file appears whole or not at all. */
export async function backUp(options: DatabaseOptions, file: string, onProgress: Progress): Promise<void> {
  requireExistingData(options);
  await using cleanup = new AsyncDisposableStack();
  const client = cleanup.adopt(await connect(await reachServer(options, cleanup)), (opened) => opened.end());
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${ALLOW_PAUSES}`);
  const partial = cleanup.adopt(`${file}.${process.pid}.partial`, (path) => rm(path, { force: true }));
  await pipeline(
    framesOf(client, onProgress),
    createGzip({ level: 1 }),
    createWriteStream(partial, { mode: 0o600, flags: "wx", flush: true }),
  );
  await rename(partial, file);
}
