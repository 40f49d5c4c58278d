import { randomBytes } from "node:crypto";
import { mkdtempDisposable, readdir, readFile, rename, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import type pg from "pg";
import { expect, test } from "vitest";
import { schemaSql } from "../scripts/schema-sql.ts";
import { openDatabase, readBytes, signal } from "./index.ts";
import { migrate } from "./migrate.ts";
import { inExclusiveTransaction } from "./server.ts";
import { startTestPostgres } from "./testing.ts";

const onError = () => {};

async function structureAfter(build: (client: pg.Client, url: string) => Promise<unknown>) {
  await using postgres = await startTestPostgres();
  await inExclusiveTransaction(postgres.url, (client) => build(client, postgres.url));
  const statements = (await postgres.dump("--schema-only", "--exclude-table=_prisma_migrations"))
    .replaceAll(/^(--|\\).*/gm, "")
    .split(";");
  // A column that a migration adds comes last, wherever the schema has it.
  return statements.map((statement) => statement.trim().split(/,?\n/).toSorted());
}

test("the migrations make what the schema describes", async () => {
  const described = await structureAfter(async (client, url) => client.query(await schemaSql(url)));
  expect(described.flat()).toContain(`CREATE TABLE public."Run" (`);
  expect(await structureAfter((client) => migrate(client))).toEqual(described);
});

test("processes that start at once share one schema and key, and a wrong key or a newer release changes nothing", async () => {
  await using postgres = await startTestPostgres();
  const options = { url: postgres.url, dataFolder: postgres.folder, onError };
  {
    await using all = new AsyncDisposableStack();
    const databases = await Promise.all([1, 2, 3].map(async () => all.use(await openDatabase(options))));
    expect(new Set(databases.map(({ vault }) => vault.hash("test", ""))).size).toBe(1);
  }
  const keyFile = join(postgres.folder, "key");
  const key = await readFile(keyFile, "utf8");
  expect((await stat(keyFile)).mode & 0o777).toBe(0o600);
  const rows = async () => (await postgres.dump("--data-only")).replaceAll(/^\\(un)?restrict .*/gm, "");
  const before = await rows();

  await expect(openDatabase({ ...options, key: randomBytes(32).toString("base64") })).rejects.toThrow("is not the one");
  await expect(openDatabase({ ...options, key: "short" })).rejects.toThrow("32 bytes");
  await rename(keyFile, `${keyFile}.moved`);
  await expect(openDatabase(options)).rejects.toThrow("key is missing");
  expect(await readdir(postgres.folder)).not.toContain("key");
  expect(await rows()).toBe(before);

  await using database = await openDatabase({ ...options, key });
  await database.pool.query(
    "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')",
  );
  await expect(openDatabase({ ...options, key })).rejects.toThrow("9999_future");
});

test("the private server works in a deep, odd folder, listens on no port, and comes back after kill -9", async () => {
  await using parent = await mkdtempDisposable(join(tmpdir(), "salt-console-test-"));
  const dataFolder = join(parent.path, `it's $deep, "${"x".repeat(100)}"`);
  await expect(openDatabase({ dataFolder, onError, privateServer: "join" })).rejects.toThrow("No console is running");
  await using database = await openDatabase({ dataFolder, onError });
  await using joined = await openDatabase({ dataFolder, onError, privateServer: "join" });
  expect((await joined.pool.query("SHOW listen_addresses")).rows).toEqual([{ listen_addresses: "" }]);

  await database.db.organization.create({ data: { id: "kept", slug: "kept", name: "kept" } });
  const pid = async () => Number.parseInt(await readFile(join(dataFolder, "postgres/postmaster.pid"), "utf8"));
  const first = await pid();
  process.kill(first, "SIGKILL");
  await expect.poll(async () => (await pid()) !== first && joined.db.organization.count(), { timeout: 60_000 }).toBe(1);

  const changes = joined.signals.watch(["subject"]);
  await changes.next();
  await signal(database.db, "other", "subject");
  expect((await changes.next()).value).toEqual(["subject"]);
  await changes.return(undefined);
});

test("bytes are read as they are, and a connection that dies in the middle is an error", async () => {
  await using postgres = await startTestPostgres();
  await using database = await openDatabase({ url: postgres.url, dataFolder: postgres.folder, onError });
  const { pool } = database;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.option(fc.uint8Array({ maxLength: 100_000, size: "max" })), { maxLength: 4 }),
      async (values) => {
        const hex = values.map((value) => value && Buffer.from(value).toString("hex"));
        const list = hex.map((value) => (value === null ? "NULL" : `'${value}'`)).join();
        const read = await readBytes(pool, `SELECT decode(hex, 'hex') FROM unnest(ARRAY[${list}]::text[]) AS hex`);
        expect(read.map((value) => value.toString("hex"))).toEqual(hex.map((value) => value ?? ""));
      },
    ),
    { seed: 1, numRuns: 20 },
  );
  const dying = `SELECT repeat('x', 100000)::bytea FROM generate_series(1, 9) AS n WHERE n < 5 OR pg_terminate_backend(pg_backend_pid())`;
  await expect(readBytes(pool, dying)).rejects.toThrow(/terminat/);
  const reading = readBytes(pool, "SELECT ''::bytea FROM pg_sleep(60)");
  const sleeper = `SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'`;
  await expect.poll(async () => (await pool.query(sleeper)).rowCount).toBe(1);
  process.kill((await pool.query(sleeper)).rows[0].pid, "SIGKILL");
  await expect(reading).rejects.toThrow(/terminated/);
});
