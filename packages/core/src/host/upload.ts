import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Bundle, BundleFile } from "../bundles/bundle.ts";
import { bundleFromFiles } from "../bundles/compose.ts";
import { inBatches, type PackedPart, packParts } from "../bundles/pack.ts";

const PIECE_BYTES = 4 * 1024 * 1024;
const MAX_LISTING_BYTES = 256 * 1024 * 1024;

/** Names that every `tar` and `sha256sum` take literally. Others are simply sent again. */
const PLAIN_NAME = /^[^\\\p{Cc}]+$/u;

/** The files that the host holds as they should be, by the output of `list_tree`. */
export async function filesOnHost(bundle: Bundle, packedListing: Buffer): Promise<Set<BundleFile>> {
  const listing = await promisify(gunzip)(packedListing, { maxOutputLength: MAX_LISTING_BYTES });
  const lines = new Set(listing.toString().split("\n"));
  return new Set(
    bundle.files.filter(
      ({ path, sha256, executable }) =>
        lines.has(`${sha256}  ./${path}`) && lines.has(`./${path}`) === executable && PLAIN_NAME.test(path),
    ),
  );
}

/** What `assemble_tree` needs: the names of the files to keep, and the other files. */
export function treeParts(kind: "states" | "pillar", bundle: Bundle, kept: ReadonlySet<BundleFile>): PackedPart[] {
  return [
    { bundle: bundleFromFiles({ [`${kind}.keep`]: Array.from(kept, ({ path }) => `./${path}\n`).join("") }) },
    { bundle, files: bundle.files.filter((file) => !kept.has(file)), prefix: `${kind}/`, isPrivate: kind === "pillar" },
  ];
}

/** One compressed stream, in the pieces that `receive_upload` reads. */
export async function* uploadPieces(parts: readonly PackedPart[]): AsyncGenerator<{ bytes: Buffer; isLast: boolean }> {
  const archive = packParts([...parts, { bundle: bundleFromFiles({ complete: "" }) }]);
  const piece = (body: Buffer, isLast: boolean): { bytes: Buffer; isLast: boolean } => ({
    bytes: Buffer.concat([Buffer.from(`${body.length}${isLast ? "" : " more"}\n`), body]),
    isLast,
  });
  let previous: Buffer | undefined;
  for await (const body of inBatches(archive, PIECE_BYTES)) {
    if (previous) yield piece(previous, false);
    previous = body;
  }
  if (previous) yield piece(previous, true);
}
