import { posix } from "node:path";
import { InvalidInputError } from "@salt/core";
import {
  EvaluationError,
  joinText,
  Lazy,
  member,
  toBoolean,
  toEntries,
  toJson,
  toList,
  toNumber,
  toText,
  type Value,
} from "./values.ts";

type Builtin = (...args: (Value | undefined)[]) => Value | Promise<Value>;

const MAX_ITEMS = 100_000;

function bounded(length: number): number {
  if (length > MAX_ITEMS) throw new InvalidInputError("A list has over 100,000 items");
  return length;
}

const onText =
  (change: (...texts: string[]) => Value): Builtin =>
  (...args) =>
    change(...args.map(toText));

function format(pattern: Value | undefined, ...args: (Value | undefined)[]): string {
  const pieces = toText(pattern).split(/(%[^a-z%]*[a-z%])/i);
  return joinText(
    pieces.map((piece, index) => {
      if (index % 2 === 0) return piece;
      if (piece === "%%") return "%";
      const [, flag, width, verb] = /^%([0-]?)(\d{0,3})([sdvq])$/.exec(piece) ?? [];
      if (!verb) throw new EvaluationError(`uses format with ${piece}, which an import does not read`);
      const text = verb === "q" ? JSON.stringify(toText(args.shift())) : toText(args.shift());
      return flag === "-" ? text.padEnd(Number(width)) : text.padStart(Number(width), flag || " ");
    }),
  );
}

function flatten(list: Value | undefined, into: Value[] = []): Value[] {
  for (const item of toList(list)) {
    if (Array.isArray(item)) flatten(item, into);
    else bounded(into.push(item));
  }
  return into;
}

/** Terraform's functions that need nothing but their arguments, as far as provisioners use them. */
export const FUNCTIONS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    base64decode: onText((text = "") => Buffer.from(text, "base64").toString()),
    base64encode: onText((text = "") => joinText([Buffer.from(text).toString("base64")])),
    basename: onText((path = "") => posix.basename(path)),
    chomp: onText((text = "") => text.replace(/(?<![\r\n])[\r\n]+$/, "")),
    coalesce: (...values) => values.find((value) => value !== null && value !== "") ?? null,
    coalescelist: (...lists) => lists.find((list) => toList(list).length > 0) ?? [],
    compact: (list) => toList(list).filter((item) => item !== "" && item !== null),
    concat: (...lists) =>
      bounded(lists.reduce<number>((sum, list) => sum + toList(list).length, 0)) ? lists.flatMap(toList) : [],
    contains: (list, item) => toList(list).includes(item ?? null),
    dirname: onText((path = "") => posix.dirname(path)),
    distinct: (list) => [...new Set(toList(list))],
    element: (list, index) =>
      member(list, String(list instanceof Lazy ? toNumber(index) : toNumber(index) % toList(list).length)),
    flatten: (list) => flatten(list),
    format,
    formatlist(pattern, ...args) {
      const rows = args.find((arg) => Array.isArray(arg)) ?? [null];
      return rows.map((_, row) => format(pattern, ...args.map((arg) => (Array.isArray(arg) ? arg[row] : arg))));
    },
    join: (separator, ...lists) => joinText(lists.flatMap(toList).map(toText), toText(separator)),
    jsonencode: (value) => joinText([JSON.stringify(toJson(value ?? null))]),
    keys: (map) => toEntries(map).map(([key]) => key),
    length: (value) => (typeof value === "string" ? Array.from(value).length : toEntries(value).length),
    list: (...items) => items.map((item) => item ?? null),
    lookup: (map, key, fallback) =>
      member(map, toText(key)).catch((error: unknown) => {
        if (fallback === undefined || !(error instanceof EvaluationError)) throw error;
        return fallback;
      }),
    lower: onText((text = "") => text.toLowerCase()),
    map: (...items) =>
      Object.fromEntries(items.flatMap((key, index) => (index % 2 ? [] : [[toText(key), items[index + 1] ?? null]]))),
    max: (...numbers) => Math.max(...numbers.map(toNumber)),
    merge: (...maps) => Object.fromEntries(maps.flatMap((map) => (map === null ? [] : toEntries(map)))),
    min: (...numbers) => Math.min(...numbers.map(toNumber)),
    range(...limits) {
      const [start = 0, end = 0, step = 1] = limits.length === 1 ? [0, toNumber(limits[0])] : limits.map(toNumber);
      return Array.from({ length: bounded(Math.ceil((end - start) / step)) }, (_, index) => start + index * step);
    },
    replace: onText((text = "", old = "", replacement = "") => {
      // Go's expressions are not JavaScript's, and an uploaded one must not be able to stall the server.
      if (/^\/.+\/$/.test(old))
        throw new EvaluationError("uses replace with a regular expression, which an import does not read");
      return joinText(text.split(old), replacement);
    }),
    sensitive: (value) => value ?? null,
    sort: (list) => toList(list).map(toText).sort(),
    split: onText((separator = "", text = "") => text.split(separator)),
    substr: (text, start, length) =>
      Array.from(toText(text))
        .slice(toNumber(start))
        .slice(0, toNumber(length) < 0 ? undefined : toNumber(length))
        .join(""),
    tobool: toBoolean,
    tolist: toList,
    tomap: (map) => map ?? null,
    tonumber: toNumber,
    toset: (list) => [...new Set(toList(list).map(toText))].sort(),
    tostring: toText,
    trimprefix: onText((text = "", prefix = "") => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
    trimspace: onText((text = "") => text.trim()),
    trimsuffix: onText((text = "", suffix = "") =>
      suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text,
    ),
    upper: onText((text = "") => text.toUpperCase()),
    values: (map) => toEntries(map).map(([, value]) => value),
    // JSON is YAML.
    yamlencode: (value) => joinText([JSON.stringify(toJson(value ?? null)), "\n"]),
    zipmap: (keys, values) =>
      Object.fromEntries(toList(keys).map((key, index) => [toText(key), toList(values)[index] ?? null])),
  }),
);
