export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays `over` on `base` as Salt merges pillar: mappings merge by key, and anything else is replaced. */
export function mergeMappings(base: JsonObject, over: JsonObject): JsonObject {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const under = merged.get(key);
    merged.set(key, isObject(under) && isObject(value) ? mergeMappings(under, value) : value);
  }
  return Object.fromEntries(merged);
}
