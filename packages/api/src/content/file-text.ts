import { isUtf8 } from "node:buffer";
import { type Bundle, type BundleFile, readBundleFile } from "@salt/core";
import { found } from "../errors.ts";

export const MAX_TEXT_BYTES = 2 * 1024 ** 2;

export interface FileView {
  path: string;
  size: number;
  executable: boolean;
  /** Null for a file that is too large to show, or is not UTF-8 text. */
  text: string | null;
}

export async function textOf(bundle: Bundle, file: BundleFile): Promise<string | null> {
  if (file.size > MAX_TEXT_BYTES) return null;
  const bytes = await readBundleFile({ ...bundle, files: [file] }, file.path);
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : null;
}

export async function viewFile(bundle: Bundle, path: string | undefined): Promise<FileView> {
  const file = found(
    bundle.files.find((candidate) => candidate.path === path),
    "file",
  );
  return { path: file.path, size: file.size, executable: file.executable, text: await textOf(bundle, file) };
}

export function filesByPath(bundle: Bundle): Map<string, BundleFile> {
  return new Map(bundle.files.map((file) => [file.path, file]));
}

export function isSameFile(a: BundleFile | undefined, b: BundleFile | undefined): boolean {
  return a?.sha256 === b?.sha256 && a?.executable === b?.executable;
}
