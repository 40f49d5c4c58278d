import { createHash, hash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { InvalidInputError } from "../errors.ts";
import type { Bundle, BundleFile, BundleManifest } from "./bundle.ts";
import { ManifestBuilder, show } from "./manifest-builder.ts";

/** Names a tree by its paths, contents and executable bits, and by nothing else. */
export function digestOf(manifest: BundleManifest): string {
  const digest = createHash("sha256");
  for (const file of manifest.files) digest.update(`${file.executable ? "x" : "f"} ${file.sha256} ${file.path}\0`);
  for (const folder of manifest.emptyFolders) digest.update(`d ${folder}\0`);
  return digest.digest("hex");
}

export function bundleFromFiles(contents: Readonly<Record<string, string | Uint8Array>>): Bundle {
  const bytes = new Map(Object.entries(contents).map(([path, content]) => [path, Buffer.from(content)]));
  const builder = new ManifestBuilder();
  for (const [path, content] of bytes) {
    builder.addFile({ path, size: content.length, sha256: hash("sha256", content), executable: false });
  }
  return {
    ...builder.build(),
    async *read(files) {
      for (const file of files) yield bytes.get(file.path) ?? new Uint8Array();
    },
  };
}

interface Part {
  bundle: BundleManifest & Pick<Bundle, "read">;
  /** Where a path of this part goes, if anywhere. */
  place: (path: string) => string | undefined;
}

/** One tree made of parts of others. Where two want one path, the first has it. */
export function compose(parts: readonly Part[]): Bundle {
  const builder = new ManifestBuilder();
  const origins = new Map<string, { part: Part; file: BundleFile }>();
  for (const part of parts) {
    for (const file of part.bundle.files) {
      const path = part.place(file.path);
      if (path === undefined || builder.isTaken(path)) continue;
      builder.addFile({ ...file, path });
      origins.set(path, { part, file });
    }
    for (const path of part.bundle.emptyFolders.map(part.place)) {
      if (path !== undefined && !builder.isTaken(path)) builder.addFolder(path);
    }
  }
  return {
    ...builder.build(),
    async *read(files) {
      // Neighbours from one part are asked for together, so that a database can fetch them in one query.
      const runs: { part: Part; files: BundleFile[] }[] = [];
      for (const origin of files.flatMap((file) => origins.get(file.path) ?? [])) {
        const last = runs.at(-1);
        if (last?.part === origin.part) last.files.push(origin.file);
        else runs.push({ part: origin.part, files: [origin.file] });
      }
      for (const run of runs) yield* run.part.bundle.read(run.files);
    },
  };
}

export function subtree(bundle: Bundle, folder: string): Bundle {
  if (folder === "") return bundle;
  return compose([
    { bundle, place: (path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined) },
  ]);
}

export function mergeLayers(layers: readonly { bundle: Bundle; mount: string }[]): Bundle {
  const [only] = layers;
  if (layers.length === 1 && only?.mount === "") return only.bundle;
  return compose(layers.map(({ bundle, mount }) => ({ bundle, place: (path) => (mount ? `${mount}/${path}` : path) })));
}

export async function readBundleFile(bundle: Bundle, path: string): Promise<Buffer> {
  const file = bundle.files.find((candidate) => candidate.path === path);
  if (!file) throw new InvalidInputError(`The bundle has no file ${show(path)}`);
  return buffer(bundle.read([file]));
}

/** Keeps a pillar that lies inside a state tree from travelling with the states, which every account on a host can read. */
export function withoutFolder(bundle: Bundle, folder: string): Bundle {
  return compose([{ bundle, place: (path) => (`${path}/`.startsWith(`${folder}/`) ? undefined : path) }]);
}
