import { type Bundle, type BundleFile, digestOf } from "@salt/core";
import type { Database } from "@salt/db";
import { sealedManifest } from "./open-bundle.ts";
import { batchesOfParts, fileIdOf, partCountOf, placeOf } from "./parts.ts";

const LOOKUP_BATCH = 10_000;

/** A file's parts are written in order, so one whose last part is there is whole. */
async function missingFiles({ pool, vault }: Database, files: readonly BundleFile[]): Promise<BundleFile[]> {
  const distinct = [...new Map(files.filter((file) => file.size > 0).map((file) => [file.sha256, file])).values()];
  const missing: BundleFile[] = [];
  for (let start = 0; start < distinct.length; start += LOOKUP_BATCH) {
    const batch = distinct.slice(start, start + LOOKUP_BATCH);
    const { rows } = await pool.query<{ place: number }>(
      `SELECT place::int FROM unnest($1::text[], $2::int[]) WITH ORDINALITY AS wanted(id, part, place)
       JOIN "FilePart" stored ON stored."fileId" = decode(id, 'hex') AND stored.part = wanted.part`,
      [batch.map((file) => fileIdOf(vault, file)), batch.map((file) => partCountOf(file) - 1)],
    );
    const stored = new Set(rows.map((row) => row.place - 1));
    missing.push(...batch.filter((_, index) => !stored.has(index)));
  }
  return missing;
}

async function storeFiles({ pool, vault }: Database, bundle: Bundle, files: readonly BundleFile[]): Promise<void> {
  const pieces = bundle.read(files)[Symbol.asyncIterator]();
  let rest: Uint8Array = new Uint8Array();
  const take = async (size: number): Promise<Buffer> => {
    const bytes = Buffer.allocUnsafe(size);
    for (let filled = 0; filled < size;) {
      if (rest.length === 0) {
        const next = await pieces.next();
        if (next.done) throw new Error("A bundle gave fewer bytes than its manifest lists");
        rest = next.value;
      }
      const taken = rest.subarray(0, size - filled);
      bytes.set(taken, filled);
      filled += taken.length;
      rest = rest.subarray(taken.length);
    }
    return bytes;
  };
  try {
    for (const batch of batchesOfParts(vault, files)) {
      // A parameter of its own goes as bytes, where an array would go as hex. The order keeps two uploads from deadlock.
      const values: (Buffer | number)[] = [];
      for (const part of batch) {
        values.push(Buffer.from(part.fileId, "hex"), part.part, vault.seal(placeOf(part), await take(part.size)));
      }
      const rows = batch.map((_, row) => `($${3 * row + 1}::bytea, $${3 * row + 2}::int, $${3 * row + 3}::bytea)`);
      await pool.query(
        `INSERT INTO "FilePart" ("fileId", part, "sealedData") VALUES ${rows.join()} ORDER BY 1, 2 ON CONFLICT DO NOTHING`,
        values,
      );
    }
  } finally {
    await pieces.return?.();
  }
}

/** Stores the files that the database lacks, and returns the bundle's id. Equal uploads get equal ids. */
export async function storeBundle(
  database: Database,
  teamId: string,
  bundle: Bundle,
  name: string,
  origin?: { sourceId: string; commit: string },
): Promise<string> {
  const { pool, vault } = database;
  const id = vault.hash("bundle", digestOf(bundle) + (origin ? origin.sourceId + origin.commit : "")).slice(0, 40);
  await storeFiles(database, bundle, await missingFiles(database, bundle.files));
  const { files, emptyFolders } = bundle;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  await pool.query(
    `INSERT INTO "Bundle" ("teamId", id, name, "sealedManifest", "fileCount", size, "gitSourceId", commit)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
    [
      teamId,
      id,
      name,
      sealedManifest.seal(vault, id, { files, emptyFolders }),
      files.length,
      size,
      origin?.sourceId,
      origin?.commit,
    ],
  );
  return id;
}
