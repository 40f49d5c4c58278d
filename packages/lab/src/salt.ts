import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

export const SALT_RELEASES = ["3008", "3006"] as const;
export type SaltRelease = (typeof SALT_RELEASES)[number];

export const CACHE_FOLDER = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "salt-console");

/** Installs Salt from PyPI on first use, and returns its virtualenv. */
export async function ensureSalt(release: SaltRelease): Promise<string> {
  const virtualenv = join(CACHE_FOLDER, `salt-${release}`);
  if (existsSync(virtualenv)) return virtualenv;
  console.error(`Installing Salt ${release} for throw-away hosts. This takes a minute or two, once.`);
  await mkdir(CACHE_FOLDER, { recursive: true });
  const partial = await mkdtemp(`${virtualenv}.`);
  try {
    // The system's Python, because every account on a host can read it.
    await execa("/usr/bin/python3", ["-m", "venv", partial]);
    await execa(join(partial, "bin/python"), ["-m", "pip", "install", "--quiet", `salt==${release}.*`]);
    await execa("chmod", ["-R", "a+rX", partial]);
    await rename(partial, virtualenv);
  } catch (error) {
    // Another process may have finished the same install first.
    if (!existsSync(virtualenv)) throw error;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return virtualenv;
}

/** What pip writes as `salt-call`, for a virtualenv that has moved since. */
export function saltCallScript(virtualenv: string, interpreter = "python"): string {
  return `#!${virtualenv}/bin/${interpreter}\nfrom salt.scripts import salt_call\n\nsalt_call()\n`;
}
