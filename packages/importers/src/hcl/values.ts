import { InvalidInputError, isObject, type Json } from "@salt/core";

const MAX_TEXT = 16 * 1024 * 1024;

/** Thrown for a value that only the user can give. The message is the name under which they give it. */
export class Unknown extends Error {}

/** A mapping whose members are worked out when they are asked for: `var`, a resource, a module. */
export class Lazy {
  readonly name: string;
  readonly get: (key: string) => Promise<Value>;
  /** Set when it also stands for a list. */
  readonly items?: Value[];

  constructor(name: string, get: (key: string) => Promise<Value>, items?: Value[]) {
    this.items = items;
    this.name = name;
    this.get = get;
  }
}

export type Value = string | number | boolean | null | Lazy | Value[] | { [key: string]: Value };

export class EvaluationError extends Error {}

export function toJson(value: Value, budget = { left: 1_000_000 }): Json {
  // Locals that each hold the one before twice are small to write and vast to spell out.
  if (--budget.left < 0) throw new InvalidInputError("A value has over a million parts");
  if (value instanceof Lazy) throw new Unknown(value.name);
  if (Array.isArray(value)) return value.map((item) => toJson(item, budget));
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toJson(item, budget)]))
    : (value as Json);
}

export function toText(value: Value | undefined): string {
  if (value instanceof Lazy) throw new Unknown(value.name);
  if (value === undefined || typeof value === "object")
    throw new EvaluationError("needs text where it has a list, a map or nothing");
  return String(value);
}

export function joinText(parts: readonly string[], separator = ""): string {
  if (parts.reduce((size, part) => size + part.length + separator.length, 0) > MAX_TEXT)
    throw new InvalidInputError("A value is over 16 MiB");
  return parts.join(separator);
}

export function toNumber(value: Value | undefined): number {
  const number = Number(toText(value));
  if (Number.isNaN(number)) throw new EvaluationError("needs a number where it has text");
  return number;
}

/** Terraform 0.11 kept booleans as text, and as 1 and 0. */
export function toBoolean(value: Value | undefined): boolean {
  return ["true", "1"].includes(toText(value));
}

export function toList(value: Value | undefined): Value[] {
  if (value instanceof Lazy) throw new Unknown(value.name);
  if (!Array.isArray(value)) throw new EvaluationError("needs a list where it has something else");
  return value;
}

export function toEntries(value: Value | undefined): [key: string | number, value: Value][] {
  if (value instanceof Lazy && value.items) return [...value.items.entries()];
  if (value instanceof Lazy) throw new Unknown(value.name);
  if (Array.isArray(value)) return [...value.entries()];
  if (typeof value !== "object" || value === null)
    throw new EvaluationError("needs a list or a map where it has something else");
  return Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
}

export async function member(of: Value | undefined, key: string): Promise<Value> {
  if (of instanceof Lazy) return of.get(key);
  const found =
    typeof of === "object" && of !== null && Object.hasOwn(of, key) ? (of as Record<string, Value>)[key] : undefined;
  if (found === undefined) throw new EvaluationError(`has no member ${key}`);
  return found;
}
