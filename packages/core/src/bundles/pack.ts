import type { Bundle, BundleFile } from "./bundle.ts";
import { compress } from "./compress.ts";
import { contentsOf } from "./contents.ts";

const BLOCK = 512;
const BATCH_BYTES = 256 * 1024;

export interface PackedPart {
  bundle: Bundle;
  /** By default, all of them. */
  files?: readonly BundleFile[];
  prefix?: string;
  /** Readable by the owner alone. */
  isPrivate?: boolean;
}

const padding = (size: number): Uint8Array => new Uint8Array(-size & (BLOCK - 1));

async function* tarPieces(parts: readonly PackedPart[]): AsyncGenerator<Uint8Array> {
  const { Header } = await import("tar");
  const mtime = new Date();
  // GNU long names carry any name as plain bytes. A pax header would be converted to the host's locale.
  const header = function* (path: string, type: "File" | "Directory", mode: number, size = 0): Generator<Uint8Array> {
    const block = new Uint8Array(BLOCK);
    if (new Header({ path, type, mode, size, mtime, uid: 0, gid: 0 }).encode(block) || /[^ -~]/.test(path)) {
      const name = Buffer.from(`${path}\0`);
      const longName = new Uint8Array(BLOCK);
      new Header({
        path: "@LongLink",
        type: "NextFileHasLongPath",
        mode,
        size: name.length,
        mtime,
        uid: 0,
        gid: 0,
      }).encode(longName);
      yield* [longName, name, padding(name.length)];
      new Header({ path: "long-name", type, mode, size, mtime, uid: 0, gid: 0 }).encode(block.fill(0));
    }
    yield block;
  };
  let lastSize = 0;
  for (const { bundle, files = bundle.files, prefix = "", isPrivate } of parts) {
    const mask = isPrivate ? 0o700 : 0o755;
    for (const folder of bundle.emptyFolders) yield* header(`${prefix}${folder}/`, "Directory", mask);
    for await (const item of contentsOf(bundle, files)) {
      if (item instanceof Uint8Array) yield item;
      else {
        yield padding(lastSize);
        yield* header(prefix + item.path, "File", mask & (item.executable ? 0o777 : 0o666), item.size);
        lastSize = item.size;
      }
    }
    yield padding(lastSize);
    lastSize = 0;
  }
  yield new Uint8Array(2 * BLOCK);
}

/** Joins pieces until they hold `size` bytes. Only the last batch is smaller. */
export async function* inBatches(pieces: AsyncIterable<Uint8Array>, size: number): AsyncGenerator<Buffer> {
  const batch: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of pieces) {
    batch.push(piece);
    bytes += piece.length;
    if (bytes < size) continue;
    yield Buffer.concat(batch.splice(0));
    bytes = 0;
  }
  if (bytes > 0) yield Buffer.concat(batch);
}

export function packParts(parts: readonly PackedPart[]): AsyncIterable<Uint8Array> {
  return compress(inBatches(tarPieces(parts), BATCH_BYTES));
}

/** The bundle as a tar.gz file. */
export function packBundle(bundle: Bundle): AsyncIterable<Uint8Array> {
  return packParts([{ bundle }]);
}
