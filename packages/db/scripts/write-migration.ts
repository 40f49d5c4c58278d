// Writes the next migration, from what has changed in the schema since the last commit.
import { execFileSync } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startTestPostgres } from "../src/testing.ts";
import { schemaSql } from "./schema-sql.ts";

const [name = ""] = process.argv.slice(2);
if (!/^\w+$/.test(name)) throw new Error("Give the migration a name of letters, digits and _");
const migrations = join(import.meta.dirname, "../../../prisma/migrations");
const number = (await readdir(migrations)).filter((entry) => /^\d/.test(entry)).length + 1;
const folder = join(migrations, `${String(number).padStart(4, "0")}_${name}`);

await using postgres = await startTestPostgres();
const committed = execFileSync("git", ["show", "HEAD:prisma/schema.prisma"], { encoding: "utf8" });
const sql = await schemaSql(postgres.url, committed);
await mkdir(folder);
await writeFile(join(folder, "migration.sql"), sql);
console.log(`Wrote ${folder}`);
