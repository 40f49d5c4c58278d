import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type pg from "pg";
import { StartupError } from "./startup-error.ts";

const MIGRATIONS = new URL("../../../prisma/migrations/", import.meta.url);

/** Prisma's own table, so that its tools know what has been applied. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

async function readMigrations(): Promise<{ name: string; sql: string; checksum: string }[]> {
  const folders = (await readdir(MIGRATIONS, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const names = folders.map((folder) => folder.name).toSorted();
  return Promise.all(
    names.map(async (name) => {
      const sql = await readFile(new URL(`${name}/migration.sql`, MIGRATIONS), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** Applies what is missing of prisma/migrations, inside the caller's transaction. */
export async function migrate(client: pg.Client): Promise<void> {
  await client.query(CREATE_HISTORY);
  const known = await readMigrations();
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL",
  );
  const foreign = applied.find((row) => !known.some(({ checksum }) => checksum === row.checksum));
  if (foreign) {
    throw new StartupError(
      `The database was set up by another release of Salt Console: this one does not know its migration ${foreign.name}. ` +
        "Start the release that last used it, or a newer one.",
    );
  }
  for (const { name, sql, checksum } of known) {
    if (applied.some((row) => row.checksum === checksum)) continue;
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
