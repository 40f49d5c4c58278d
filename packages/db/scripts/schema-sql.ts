import { readFile } from "node:fs/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { SchemaEngine } from "@prisma/schema-engine-wasm";

/** The SQL that makes prisma/schema.prisma in an empty database. `prisma migrate` would need to download an engine. */
export async function schemaSql(url: string): Promise<string> {
  const content = await readFile(new URL("../../../prisma/schema.prisma", import.meta.url), "utf8");
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString: url, allowExitOnIdle: true }));
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from: { tag: "empty" },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return `-- Indexes for searching logs.\nCREATE EXTENSION IF NOT EXISTS pg_trgm;\n\n${stdout}`;
}
