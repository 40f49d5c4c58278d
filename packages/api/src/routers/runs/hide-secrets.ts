import { isObject, type Json, type JsonObject, MASK, secretsInValue } from "@salt/core";

function hide(value: Json, names: readonly string[]): Json {
  if (typeof value === "string") return secretsInValue(names, value).next().done ? value : MASK;
  if (Array.isArray(value)) return value.map((item) => hide(item, names));
  return isObject(value) ? withSecretsHidden(value, names) : value;
}

/** A pillar override has no way to mark a value, so what the log would mask is hidden in the record too. */
export function withSecretsHidden(pillar: JsonObject, names: readonly string[] = []): JsonObject {
  return Object.fromEntries(Object.entries(pillar).map(([name, value]) => [name, hide(value, [...names, name])]));
}
