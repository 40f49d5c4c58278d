import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startPrivatePostgres } from "./postgres/private-postgres.ts";
import { findPrograms } from "./postgres/programs.ts";

export interface TestPostgres extends AsyncDisposable {
  url: string;
  folder: string;
  pid(): Promise<number>;
  dump(...options: string[]): Promise<string>;
}

/** A real PostgreSQL in a temporary folder, with nothing in it. */
export async function startTestPostgres(): Promise<TestPostgres> {
  const folder = await mkdtemp(join(tmpdir(), "salt-console-test-"));
  const postgres = await startPrivatePostgres(folder, () => {});
  return {
    url: postgres.url,
    folder,
    pid: async () => Number.parseInt(await readFile(join(folder, "postgres/postmaster.pid"), "utf8")),
    async dump(...options) {
      const pgDump = join(findPrograms(), "pg_dump");
      return (await promisify(execFile)(pgDump, [...options, postgres.url], { maxBuffer: 1024 ** 3 })).stdout;
    },
    async [Symbol.asyncDispose]() {
      await postgres[Symbol.asyncDispose]();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
