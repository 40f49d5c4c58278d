import { execFileSync } from "node:child_process";

execFileSync("prisma", ["generate", "--no-hints", "--schema", "../../prisma/schema.prisma"], {
  stdio: "inherit",
  // Generating never runs the schema engine, but Prisma downloads it unless this names some program.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
});
