import { type Document, isMap, isPair, isScalar, parseDocument, stringify, visit } from "yaml";
import { InvalidInputError, messageOf } from "../errors.ts";
import { isObject, type JsonObject } from "../json.ts";
import { SALT_YAML } from "./salt-yaml.ts";

/** What Salt itself will read keeps Salt's types. */
const SALT_DATA = new Set<unknown>(["grains", "minion_config"]);

/** Everything else is read as it was typed, so that a password of 0123, or a user named "no", stays itself. */
function keepAsTyped(document: Document): void {
  visit(document, {
    Pair: (_, { key, value }, path) =>
      path.length === 2 && isScalar(key) && SALT_DATA.has(key.value) && isMap(value) ? visit.SKIP : undefined,
    Scalar(_, scalar, path) {
      const isMergeKey = isPair(path.at(-1)) && scalar.source === "<<";
      if (scalar.value !== null && scalar.source !== undefined && !isMergeKey) scalar.value = scalar.source;
    },
  });
}

/** Reads the YAML or JSON text of a configuration, for `checkArguments` to check. */
export function parseArgumentsDocument(text: string): JsonObject {
  const document = parseDocument(text, SALT_YAML);
  let value: unknown;
  try {
    if (document.errors[0]) throw document.errors[0];
    keepAsTyped(document);
    value = document.toJS();
  } catch (error) {
    // The lines after the first quote the source, which can hold secrets.
    throw new InvalidInputError(`Not valid YAML or JSON: ${messageOf(error).split(/:?\n/)[0]}`);
  }
  if (!isObject(value))
    throw new InvalidInputError("Expected a mapping of arguments, such as local_state_tree: ./salt");
  return isObject(value.minion_config)
    ? { ...value, minion_config: stringify(value.minion_config, { version: "1.1" }) }
    : value;
}
