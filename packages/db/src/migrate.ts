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

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export async function appliedMigrations(client: pg.Client): Promise<AppliedMigration[]> {
  const sql = "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY 1";
  return (await client.query<AppliedMigration>(sql)).rows;
}

/** Applies what is missing of prisma/migrations, or only of `wanted`, inside the caller's transaction. */
export async function migrate(client: pg.Client, wanted?: readonly AppliedMigration[]): Promise<void> {
  await client.query(CREATE_HISTORY);
  const known = await readMigrations();
  const applied = await appliedMigrations(client);
  const isAmong = (list: readonly AppliedMigration[], { checksum }: AppliedMigration): boolean =>
    list.some((one) => one.checksum === checksum);
  const foreign = [...applied, ...(wanted ?? [])].find((migration) => !isAmong(known, migration));
  if (foreign) {
    throw new StartupError(
      `This data was written by another release of Salt Console: this one does not know its migration ${foreign.name}. ` +
        "Start the release that last used it, or a newer one.",
    );
  }
  for (const { name, sql, checksum } of known.filter(
    (one) => !isAmong(applied, one) && isAmong(wanted ?? known, one),
  )) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
