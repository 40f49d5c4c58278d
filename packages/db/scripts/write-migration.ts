import { writeFile } from "node:fs/promises";
import { startTestPostgres } from "../src/testing.ts";
import { schemaSql } from "./schema-sql.ts";

await using postgres = await startTestPostgres();
await writeFile(
  new URL("../../../prisma/migrations/0001_initial/migration.sql", import.meta.url),
  await schemaSql(postgres.url),
);
