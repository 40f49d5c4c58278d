import { createHash, hash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InvalidInputError, messageOf } from "../errors.ts";
import type { Bundle } from "./bundle.ts";
import { Budget, checkPath, isLeftOut, ManifestBuilder, show } from "./manifest-builder.ts";

/** Up to this size a blocking read is several times faster than a stream. */
const SMALL_FILE = 256 * 1024;
const FILES_BETWEEN_PAUSES = 200;

interface Found {
  path: string;
  stats: Stats;
}

function statTarget(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ELOOP") throw new InvalidInputError(`${path} is a symlink loop`, { cause: error });
    if (code === "ENOENT")
      throw new InvalidInputError(`${path} does not exist, or is a symlink to nothing`, { cause: error });
    throw error;
  }
}

function* walk(root: string, folder: string, ancestors: readonly Stats[], budget: Budget): Generator<Found> {
  for (const name of readdirSync(join(root, folder))) {
    // Emacs marks an open file with a symlink to nothing.
    if (isLeftOut(name) || name.startsWith(".#")) continue;
    const path = folder ? `${folder}/${name}` : name;
    checkPath(path);
    const stats = statTarget(join(root, path));
    if (stats.isFile()) {
      budget.addFile(stats.size);
      yield { path, stats };
    } else if (!stats.isDirectory()) {
      throw new InvalidInputError(`${show(path)} is neither a file nor a folder`);
    } else if (ancestors.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino)) {
      throw new InvalidInputError(`${show(path)} is a symlink loop: it leads to a folder that holds it`);
    } else {
      budget.addFolder();
      yield { path, stats };
      yield* walk(root, path, [...ancestors, stats], budget);
    }
  }
}

async function hashFile(path: string, size: number): Promise<string> {
  if (size <= SMALL_FILE) return hash("sha256", readFileSync(path));
  const digest = createHash("sha256");
  for await (const piece of createReadStream(path, { highWaterMark: 1024 * 1024 })) digest.update(piece as Buffer);
  return digest.digest("hex");
}

async function readSource(source: string): Promise<Bundle> {
  const top = statTarget(source);
  const isFile = top.isFile();
  const root = isFile ? dirname(source) : source;
  if (isFile) new Budget().addFile(top.size);
  const found = isFile ? [{ path: basename(source), stats: top }] : [...walk(root, "", [top], new Budget())];

  const builder = new ManifestBuilder();
  for (const [index, { path, stats }] of found.entries()) {
    if (index % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    if (stats.isDirectory()) builder.addFolder(path);
    else {
      const sha256 = await hashFile(join(root, path), stats.size);
      builder.addFile({ path, size: stats.size, sha256, executable: (stats.mode & 0o100) !== 0 });
    }
  }
  return {
    ...builder.build(),
    isFile,
    async *read(files) {
      for (const { path, size } of files) {
        if (size <= SMALL_FILE) yield readFileSync(join(root, path));
        else yield* createReadStream(join(root, path), { highWaterMark: SMALL_FILE });
      }
    },
  };
}

/** Reads a local folder, or one file. Symlinks are followed. */
export async function readFolder(source: string): Promise<Bundle> {
  try {
    return await readSource(source);
  } catch (error) {
    if (error instanceof InvalidInputError) throw error;
    throw new InvalidInputError(`Could not read ${source}: ${messageOf(error)}`, { cause: error });
  }
}
