import { readdir, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { posix } from "node:path";
import { type Bundle, InvalidInputError, readBundleFile, subtree } from "@salt/core";
import { IMPORT_LIMITS } from "./result.ts";

/** All that an import can see. Paths are absolute. */
export interface ImportFiles {
  /** What `~` stands for, where it stands for anything. */
  home?: string;
  /** How a message names a path. */
  show(path: string): string;
  stat(path: string): Promise<{ isFolder: boolean; size: number } | undefined>;
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
}

/** The files of the person who runs the command. */
export const localFiles: ImportFiles = {
  home: homedir(),
  show: (path) => (path.startsWith(`${process.cwd()}/`) ? posix.relative(process.cwd(), path) : path),
  stat: (path) =>
    stat(path).then(
      (stats) => ({ isFolder: stats.isDirectory(), size: stats.size }),
      () => undefined,
    ),
  list: async (folder) => (await readdir(folder)).sort(),
  read: (path) => readFile(path),
};

/** An upload stands in a folder of its own, so that a path that leaves it finds nothing. */
export const UPLOAD_ROOT = "/(upload)";

function inUpload(path: string): string {
  return posix.relative(UPLOAD_ROOT, path);
}

/** The files of an upload, and none of the server's. */
export function uploadedFiles(bundle: Bundle): ImportFiles {
  const files = new Map(bundle.files.map((file) => [file.path, file]));
  const folders = new Map<string, Set<string>>();
  for (const path of files.keys()) {
    for (let child = path; child !== "."; child = posix.dirname(child)) {
      const parent = posix.dirname(child).replace(/^\.$/, "");
      folders.set(parent, (folders.get(parent) ?? new Set<string>()).add(posix.basename(child)));
    }
  }
  return {
    show: (path) => (path.startsWith(`${UPLOAD_ROOT}/`) ? inUpload(path) : path),
    async stat(path) {
      const file = files.get(inUpload(path));
      return file
        ? { isFolder: false, size: file.size }
        : folders.has(inUpload(path))
          ? { isFolder: true, size: 0 }
          : undefined;
    },
    list: async (folder) => [...(folders.get(inUpload(folder)) ?? [])].sort(),
    read: (path) => readBundleFile(bundle, inUpload(path)),
  };
}

/** The bundle for a `source` that an import of this upload gave. */
export function openUploaded(bundle: Bundle, source: string): Bundle {
  const path = inUpload(source);
  const file = bundle.files.find((candidate) => candidate.path === path);
  if (!file) return subtree(bundle, path);
  return {
    isFile: true,
    files: [{ ...file, path: posix.basename(path) }],
    emptyFolders: [],
    read: () => bundle.read([file]),
  };
}

export function resolveIn(files: ImportFiles, folder: string, path: string): string {
  if (!/^~(\/|$)/.test(path)) return posix.resolve(folder, path.replaceAll(/\\(?=[\w.])/g, "/"));
  return posix.join(files.home ?? "/~", path.slice(1));
}

/** Undefined when there is no such file. */
export async function readText(files: ImportFiles, path: string): Promise<string | undefined> {
  const found = await files.stat(path);
  if (!found || found.isFolder) return undefined;
  if (found.size > IMPORT_LIMITS.fileBytes)
    throw new InvalidInputError(`${files.show(path)} is over 16 MiB, too large to import`);
  const bytes = await files.read(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new InvalidInputError(`${files.show(path)} is not UTF-8 text. Save it as UTF-8 (in Excel, "CSV UTF-8")`, {
      cause: error,
    });
  }
}
