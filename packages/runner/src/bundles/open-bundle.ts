import {
  type Bundle,
  type BundleFile,
  type BundleManifest,
  InvalidInputError,
  type Layer,
  mergeLayers,
} from "@salt/core";
import { type Database, readBytes, sealedColumn } from "@salt/db";
import { LRUCache } from "lru-cache";
import { batchesOfParts, placeOf } from "./parts.ts";

export const sealedManifest = sealedColumn<BundleManifest>("manifest");

/** Bundles never change, so the runs of a rollout share one manifest. Its size is counted in files. */
const manifests = new LRUCache<string, BundleManifest, Database>({
  maxSize: 400_000,
  ttl: 600_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  sizeCalculation: (manifest) => manifest.files.length + manifest.emptyFolders.length + 10,
  async fetchMethod(key, _stale, { context: { pool, vault } }) {
    const [teamId, id = ""] = key.split(" ");
    const { rows } = await pool.query<{ sealed: Buffer }>(
      `SELECT "sealedManifest" AS sealed FROM "Bundle" WHERE "teamId" = $1 AND id = $2`,
      [teamId, id],
    );
    return rows[0] && sealedManifest.open(vault, id, rows[0].sealed);
  },
});

async function* readFiles({ pool, vault }: Database, files: readonly BundleFile[]): AsyncGenerator<Uint8Array> {
  for (const batch of batchesOfParts(vault, files)) {
    // COPY takes no parameters. These are hashes and numbers of our own making.
    const [ids, parts] = [batch.map(({ fileId }) => fileId).join(), batch.map(({ part }) => part).join()];
    const values = await readBytes(
      pool,
      `SELECT (SELECT "sealedData" FROM "FilePart" WHERE "fileId" = decode(id, 'hex') AND part = wanted.part)
       FROM unnest('{${ids}}'::text[], '{${parts}}'::int[]) WITH ORDINALITY AS wanted(id, part, place) ORDER BY place`,
    );
    for (const [index, part] of batch.entries()) {
      const sealed = values[index];
      if (!sealed?.length) throw new Error("A file of a bundle is missing from the database");
      yield vault.open(placeOf(part), sealed);
    }
  }
}

export async function findBundle(database: Database, teamId: string, id: string): Promise<Bundle | undefined> {
  const manifest = /^[\da-f]{40}$/.test(id) && (await manifests.fetch(`${teamId} ${id}`, { context: database }));
  return manifest ? { ...manifest, read: (files) => readFiles(database, files) } : undefined;
}

/** Opens a layer's or an upload's `source`: a bundle's id, or `ID/path` for one file of it. */
export async function openSource(database: Database, teamId: string, source: string): Promise<Bundle> {
  const [id = ""] = source.split("/", 1);
  const bundle = await findBundle(database, teamId, id);
  if (!bundle) throw new InvalidInputError("must name a bundle that this team has uploaded");
  if (source === id) return bundle;
  const file = bundle.files.find(({ path }) => path === source.slice(id.length + 1));
  if (!file) throw new InvalidInputError("names a file that is not in its bundle");
  return {
    files: [{ ...file, path: file.path.slice(file.path.lastIndexOf("/") + 1) }],
    emptyFolders: [],
    isFile: true,
    read: (files) => readFiles(database, files),
  };
}

export async function openLayers(database: Database, teamId: string, layers: readonly Layer[]): Promise<Bundle> {
  return mergeLayers(
    await Promise.all(
      layers.map(async ({ source, mount }) => ({ mount, bundle: await openSource(database, teamId, source) })),
    ),
  );
}
