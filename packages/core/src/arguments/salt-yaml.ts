import { parse, stringify, type Tags } from "yaml";
import { InvalidInputError, messageOf } from "../errors.ts";
import { isObject, type JsonObject } from "../json.ts";

/** Salt's loader is YAML 1.1, except that dates stay text, a bare y or n is text, and 010 is ten. */
function saltTags(tags: Tags): Tags {
  return tags.flatMap((tag): Tags => {
    if (typeof tag === "string" || tag.collection) return [tag];
    if (tag.tag.endsWith(":timestamp") || tag.format === "OCT") return [];
    if (!tag.tag.endsWith(":bool") || !tag.test) return [tag];
    return [{ ...tag, test: new RegExp(`^(?![yYnN]$)${tag.test.source}`) }];
  });
}

export const SALT_YAML = { version: "1.1", customTags: saltTags, logLevel: "error" } as const;

/** Reads a YAML mapping as Salt would. An empty text is an empty mapping. */
export function parseMapping(source: string): JsonObject {
  let value: unknown;
  try {
    value = parse(source, SALT_YAML) ?? {};
  } catch (error) {
    // The lines after the first quote the source, which can hold secrets.
    throw new InvalidInputError(`is not valid YAML: ${messageOf(error).split(/:?\n/)[0]}`);
  }
  if (!isObject(value)) throw new InvalidInputError("must be a YAML mapping, with lines such as `key: value`");
  return value;
}

export function formatMapping(mapping: JsonObject): string {
  return stringify(mapping, { version: "1.1", lineWidth: 0 });
}
