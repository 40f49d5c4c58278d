import type { BundleFile } from "@salt/core";
import type { SealedCells, Vault } from "@salt/db";

export const PART_BYTES = 1024 ** 2;
const BATCH = { bytes: 2 * PART_BYTES, parts: 2000 };

export interface Part {
  fileId: string;
  part: number;
  size: number;
}

export function fileIdOf(vault: Vault, file: BundleFile): string {
  return vault.hash("file", file.sha256);
}

export function partCountOf(file: BundleFile): number {
  return Math.ceil(file.size / PART_BYTES);
}

export function placeOf({ fileId, part }: Part): string {
  return `file:${fileId}:${part}`;
}

export const SEALED_PARTS: SealedCells = {
  table: "FilePart",
  column: "sealedData",
  place: `'file:' || encode("fileId", 'hex') || ':' || part`,
};

/** The parts of these files, in order, in batches that are each worth one query. */
export function* batchesOfParts(vault: Vault, files: readonly BundleFile[]): Generator<Part[]> {
  const batch: Part[] = [];
  let bytes = 0;
  for (const file of files) {
    const fileId = fileIdOf(vault, file);
    for (let part = 0; part < partCountOf(file); part++) {
      const size = Math.min(PART_BYTES, file.size - part * PART_BYTES);
      batch.push({ fileId, part, size });
      bytes += size;
      if (bytes < BATCH.bytes && batch.length < BATCH.parts) continue;
      yield batch.splice(0);
      bytes = 0;
    }
  }
  if (batch.length > 0) yield batch;
}
