import { createHash } from "node:crypto";
import { InvalidInputError } from "../errors.ts";
import type { Bundle, BundleFile } from "./bundle.ts";
import { show } from "./manifest-builder.ts";

/** Yields each file and then its bytes, checked against the manifest. */
export async function* contentsOf(
  bundle: Bundle,
  files: readonly BundleFile[],
): AsyncGenerator<BundleFile | Uint8Array> {
  const pieces = bundle.read(files)[Symbol.asyncIterator]();
  let piece: Uint8Array = new Uint8Array();
  try {
    for (const file of files) {
      yield file;
      const digest = createHash("sha256");
      for (let left = file.size; left > 0;) {
        if (piece.length === 0) {
          const next = await pieces.next();
          if (next.done) break;
          piece = next.value;
        }
        const part = piece.subarray(0, left);
        piece = piece.subarray(part.length);
        left -= part.length;
        digest.update(part);
        yield part;
      }
      if (digest.digest("hex") !== file.sha256)
        throw new InvalidInputError(`${show(file.path)} changed while it was being read`);
    }
  } finally {
    await pieces.return?.();
  }
}
