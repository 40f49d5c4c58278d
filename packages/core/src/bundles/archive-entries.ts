import { isUtf8 } from "node:buffer";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { InvalidInputError } from "../errors.ts";
import { BUNDLE_LIMITS } from "./bundle.ts";
import { Budget, isLeftOut, show } from "./manifest-builder.ts";
import type { Spool } from "./spool.ts";

export type ArchiveEntry = { path: string } & (
  | { type: "folder" }
  | { type: "symlink" | "hardlink"; target: string }
  | { type: "file"; size: number; executable: boolean; content: () => AsyncIterable<Uint8Array> }
);

export async function* tarEntries(archive: Spool): AsyncGenerator<ArchiveEntry> {
  const { entries } = await import("tar");
  // The bundle's own limits bound the size, and a file of zeros is a fair thing to ship.
  for await (const entry of entries(archive.read(), { strict: true, maxDecompressionRatio: Infinity })) {
    const { path, size, type } = entry;
    if (type === "Directory") yield { type: "folder", path };
    else if (type === "SymbolicLink") yield { type: "symlink", path, target: entry.linkpath ?? "" };
    else if (type === "Link") yield { type: "hardlink", path, target: entry.linkpath ?? "" };
    else if (type === "File" || type === "OldFile" || type === "ContiguousFile") {
      yield { type: "file", path, size, executable: ((entry.mode ?? 0) & 0o100) !== 0, content: () => entry.body };
    } else if (!isLeftOut(path))
      throw new InvalidInputError(`${show(path)} is a ${type}, and a bundle holds only files and folders`);
  }
}

const MADE_ON_DOS = new Set([0, 10, 14]);
const FILE_TYPE = 0o170000;
const SYMLINK = 0o120000;

export async function* zipEntries(archive: Spool): AsyncGenerator<ArchiveEntry> {
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.fromFdPromise(archive.handle.fd, { decodeStrings: false, autoClose: false });
  const budget = new Budget();
  const listed = [];
  for await (const entry of zip.eachEntry()) {
    const fromWindows = MADE_ON_DOS.has(entry.versionMadeBy >> 8);
    // The zip programs of macOS and Linux write UTF-8 names without setting the flag that says so.
    const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? 0x800 : 0);
    const path = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, !fromWindows);
    if (isLeftOut(path)) continue;
    if (entry.isEncrypted()) throw new InvalidInputError("The zip file has a password. Save it again without one");
    if (path.endsWith("/")) budget.addFolder();
    else budget.addFile(entry.uncompressedSize);
    listed.push({ entry, path, mode: fromWindows ? 0 : entry.externalFileAttributes >>> 16 });
  }
  for (const { entry, path, mode } of listed) {
    const size = entry.uncompressedSize;
    const content = async function* (): AsyncGenerator<Uint8Array> {
      // yauzl checks sizes but not checksums.
      let checksum = 0;
      for await (const piece of size > 0 ? await zip.openReadStreamPromise(entry) : []) {
        checksum = crc32(piece as Buffer, checksum);
        yield piece as Buffer;
      }
      if (checksum !== entry.crc32) throw new InvalidInputError(`${show(path)} is damaged in the zip file`);
    };
    if (path.endsWith("/")) yield { type: "folder", path };
    else if ((mode & FILE_TYPE) !== SYMLINK)
      yield { type: "file", path, size, executable: (mode & 0o100) !== 0, content };
    else if (size > BUNDLE_LIMITS.pathBytes)
      throw new InvalidInputError(`The target of the symlink ${show(path)} is too long`);
    else yield { type: "symlink", path, target: await text(content()) };
  }
}
