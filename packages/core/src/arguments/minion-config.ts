import { InvalidInputError } from "../errors.ts";
import { isObject, type JsonObject } from "../json.ts";
import { normalizeRemotePath } from "./remote-path.ts";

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
