import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, globSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { StartupError } from "../startup-error.ts";

const OLDEST_MAJOR = 15;
const USUAL_FOLDERS = [
  "/usr/lib/postgresql/*/bin",
  "/usr/pgsql-*/bin",
  "/{opt/homebrew,usr/local}/opt/postgresql*/bin",
];

function majorVersionIn(folder: string): number {
  const { stdout } = spawnSync(join(folder, "postgres"), ["--version"], { encoding: "utf8" });
  return Number(/\) (\d+)/.exec(stdout ?? "")?.[1]);
}

/** The folder of PostgreSQL's programs: those of the major version that made the data, or else the newest. */
export function findPrograms(major?: number): string {
  const [best] = [...(process.env.PATH ?? "").split(delimiter), ...globSync(USUAL_FOLDERS)]
    .filter((folder) => folder !== "" && existsSync(join(folder, "initdb")))
    .map((folder) => dirname(realpathSync(join(folder, "initdb"))))
    .map((folder) => ({ folder, version: majorVersionIn(folder) }))
    .filter(({ version }) => (major ? version === major : version >= OLDEST_MAJOR))
    .toSorted((a, b) => b.version - a.version);
  if (best) return best.folder;
  throw new StartupError(
    major
      ? `The data folder was made with PostgreSQL ${major}, which is not installed. Install it, and put its programs on PATH.`
      : `PostgreSQL ${OLDEST_MAJOR} or later is not installed. Install it, or set DATABASE_URL to use another server.`,
  );
}

export interface Account {
  uid: number;
  gid: number;
}

function findAccount(name: string): Account | undefined {
  if (spawnSync("id", [name]).status !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** PostgreSQL refuses root. Whoever can write its files can become an admin, so a shared account such as nobody won't do. */
export function unprivilegedAccount(): Account {
  const existing = findAccount("postgres") ?? findAccount("salt-console");
  if (existing) return existing;
  spawnSync("/usr/sbin/useradd", ["--system", "--no-create-home", "--shell", "/bin/false", "salt-console"]);
  const made = findAccount("salt-console");
  if (made) return made;
  throw new StartupError("PostgreSQL does not run as root. Add a system account named salt-console for it.");
}
