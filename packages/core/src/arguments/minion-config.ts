import { InvalidInputError } from "../errors.ts";
import { isObject, type JsonObject } from "../json.ts";
import { isWithin, normalizeRemotePath } from "./remote-path.ts";

export type RootsKey = "file_roots" | "pillar_roots";

/** Folders by environment, or undefined where the config leaves the setting out. */
export function rootsOf(config: JsonObject, key: RootsKey): Record<string, string[]> | undefined {
  const roots = config[key];
  if (roots === undefined || roots === null) return undefined;
  const malformed = new InvalidInputError(`${key} must list folders by environment, as in {base: [/srv/salt]}`);
  if (!isObject(roots)) throw malformed;
  return Object.fromEntries(
    Object.entries(roots).map(([environment, folders]) => {
      if (!Array.isArray(folders) || !folders.every((folder) => typeof folder === "string")) throw malformed;
      return [environment, folders.map(normalizeRemotePath)];
    }),
  );
}

/** Points the roots that lie in `from` at the same places in `to`. */
export function moveRoots(config: JsonObject, key: RootsKey, from: string, to: string): JsonObject {
  const roots = rootsOf(config, key);
  if (!roots) return config;
  const move = (folder: string): string => (isWithin(folder, from) ? to + folder.slice(from.length) : folder);
  return { ...config, [key]: Object.fromEntries(Object.entries(roots).map(([name, list]) => [name, list.map(move)])) };
}
