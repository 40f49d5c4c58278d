import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { InvalidInputError, type Problem } from "../errors.ts";
import { isObject } from "../json.ts";

export type Checked<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

/** A boolean, also as Terraform 0.11 and YAML 1.1 spell it. */
export const flag = z.union([z.boolean(), z.stringbool()], { error: "must be true or false" });

export const text = z
  .string({ error: (issue) => (issue.input === undefined ? "is required" : "must be text") })
  .max(1_000_000, "must be under 1,000,000 characters")
  .refine((value) => !value.includes("\0"), "must not contain a NUL character");

/** An object that refuses unknown names and suggests the one that was probably meant. */
export function namedFields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  const describeUnknown = (name: string): string => {
    const plain = name.toLowerCase().replaceAll("-", "_").slice(0, 100);
    const nearest = closest(plain, known);
    const meant =
      distance(plain, nearest) <= Math.max(2, plain.length / 3) ? nearest : known.find((key) => key.includes(plain));
    return meant ? `is not a known argument. Did you mean ${meant}?` : "is not a known argument";
  };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map(describeUnknown).join("\n")
        : "must be a mapping of arguments",
  });
}

/** Null and the empty string mean unset, as they do in Terraform. */
export function withoutUnset(input: unknown): unknown {
  if (!isObject(input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null && value !== ""));
}

export function problemsOf(error: z.ZodError, prefix: readonly string[] = []): Problem[] {
  return error.issues.flatMap((issue) => {
    const path = [...prefix, ...issue.path.map(String)];
    if (issue.code !== "unrecognized_keys") return [{ argument: path.join("."), message: issue.message }];
    const messages = issue.message.split("\n");
    return issue.keys.map((key, index) => ({ argument: [...path, key].join("."), message: messages[index] ?? "" }));
  });
}

export function valueOrThrow<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new InvalidInputError(checked.problems);
  return checked.value;
}

/** Makes a zod check from a parser that throws `InvalidInputError`. */
export function parsesWith(parse: (value: string) => unknown): (value: string, context: z.RefinementCtx) => void {
  return (value, context) => {
    try {
      parse(value);
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      for (const { message } of error.problems) context.addIssue({ code: "custom", message });
    }
  };
}
