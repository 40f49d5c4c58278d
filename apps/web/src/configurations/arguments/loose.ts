import { isObject, type Json, type JsonObject, type Layer } from "@salt/core/model";

// The YAML view can put any value under any name. These read it for a control without losing it, and the schema says
// what is wrong with it.

export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);
}

export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : value ? [value] : [];
}

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function asLayers(value: Json | undefined): Layer[] {
  return asList(value).map((item) =>
    isObject(item) ? { source: asText(item.source), mount: asText(item.mount) } : { source: asText(item), mount: "" },
  );
}
