import { InvalidInputError, type Json, type JsonObject } from "@salt/core";
import type { SecretValue } from "@salt/runner";
import * as z from "zod";
import { line, paragraph } from "../fields.ts";

const MAX_DEPTH = 64;
const MAX_MAPPING_CHARACTERS = 1_000_000;

export function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_DEPTH && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

export const shallow = z
  .record(z.string(), z.unknown(), "must be a mapping")
  .refine(isShallow, { error: `must be nested at most ${MAX_DEPTH} deep`, abort: true });

/** It arrived as JSON, so its values need no further check. */
export const mapping = shallow
  .refine((value) => JSON.stringify(value).length <= MAX_MAPPING_CHARACTERS, "is over 1 MB. Put it in a pillar bundle")
  .transform((value) => value as Record<string, Json> satisfies JsonObject);

export type SecretName = Omit<SecretValue, "value">;
export const secretId = ({ kind, key }: SecretName): string => `${kind} ${key}`;

export const secretsInput = z
  .array(
    z.strictObject({
      kind: z.enum(["pillar", "grain"]),
      key: line(500).regex(/^[^:]+(:[^:]+){0,31}$/, "must be a key, with colons between levels, as in db:password"),
      value: paragraph(100_000).min(1, "must not be empty").optional(),
    }),
  )
  .max(1000)
  .refine((list) => new Set(list.map(secretId)).size === list.length, "has two secrets with one key");

export function namesOf(secrets: readonly SecretValue[]): SecretName[] {
  return secrets.map(({ kind, key }) => ({ kind, key }));
}

/** Secrets are write-only, so one that comes without a value keeps the value that it has. */
export function withKeptValues(given: z.output<typeof secretsInput>, stored: readonly SecretValue[]): SecretValue[] {
  const kept = new Map(stored.map((secret) => [secretId(secret), secret.value]));
  return given.map(({ kind, key, value = kept.get(secretId({ kind, key })) }, index) => {
    if (value === undefined)
      throw new InvalidInputError([{ argument: `secrets.${index}.value`, message: `is required for ${key}` }]);
    return { kind, key, value };
  });
}
