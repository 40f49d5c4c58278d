import { readFile } from "node:fs/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { type DiffTarget, SchemaEngine } from "@prisma/schema-engine-wasm";

const targetOf = (content: string): DiffTarget => ({
  tag: "schemaDatamodel",
  files: [{ path: "schema.prisma", content }],
});

/** The SQL that leads from an earlier schema, or from nothing, to prisma/schema.prisma. `prisma migrate` would need to download an engine. */
export async function schemaSql(url: string, earlier?: string): Promise<string> {
  const content = await readFile(new URL("../../../prisma/schema.prisma", import.meta.url), "utf8");
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString: url, allowExitOnIdle: true }));
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from: earlier ? targetOf(earlier) : { tag: "empty" },
    to: targetOf(content),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return `${earlier ? "" : "-- Indexes for searching logs.\nCREATE EXTENSION IF NOT EXISTS pg_trgm;\n\n"}${stdout}`;
}
