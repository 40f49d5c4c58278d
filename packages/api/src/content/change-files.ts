import { type Bundle, bundleFromFiles, InvalidInputError, mergeLayers } from "@salt/core";
import { filesByPath } from "./file-text.ts";

/** Files with this text, which stay executable if they are so in `like`. */
export function writtenFiles(texts: ReadonlyMap<string, string>, like: Bundle): Bundle {
  const written = bundleFromFiles(Object.fromEntries(texts));
  const before = filesByPath(like);
  return {
    ...written,
    files: written.files.map((file) => ({ ...file, executable: before.get(file.path)?.executable ?? false })),
  };
}

export function onlyFiles(bundle: Bundle, keep: (path: string) => boolean): Bundle {
  return { ...bundle, files: bundle.files.filter(({ path }) => keep(path)) };
}

/** Joins trees that have no path in common. Layering would hide a folder behind a file of its name. */
export function joinFiles(...parts: Bundle[]): Bundle {
  const joined = mergeLayers(parts.map((bundle) => ({ bundle, mount: "" })));
  const kept = filesByPath(joined);
  const hidden = parts.flatMap(({ files }) => files).find(({ path }) => !kept.has(path));
  if (hidden) throw new InvalidInputError(`A file and a folder can't have one name, as they would for ${hidden.path}`);
  return joined;
}
