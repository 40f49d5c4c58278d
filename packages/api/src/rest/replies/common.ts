import { FAILURE_EXIT_CODES, type FailureCode, type JsonObject } from "@salt/core";
import { RUN_MODES, RUN_STATUSES } from "@salt/runner";
import * as z from "zod";

export const text = z.string();
export const count = z.int().min(0);
export const id = z.uuid();
export const time = z.string().meta({ format: "date-time" });
export const mapping = z.custom<JsonObject>().meta({ type: "object" });
export const nothing = z.void().meta({ type: "object" });
export const withId = z.object({ id });
export const named = z.object({ id, name: text });
export const actor = z.object({ id: text.nullable(), name: text });
export const versionNumber = z.object({ id, number: count });
export const runStatus = z.enum(RUN_STATUSES);
export const runMode = z.enum(RUN_MODES);
export const secretNames = z.array(z.object({ kind: z.enum(["pillar", "grain"]), key: text }));
export const shownKey = z.object({ hop: z.enum(["host", "bastion"]), address: text, key: text, fingerprint: text });

export const failure = z.object({
  code: z.enum(Object.keys(FAILURE_EXIT_CODES) as FailureCode[]),
  message: text,
  detail: text.optional(),
  hint: text.optional(),
  source: z
    .object({ tree: z.enum(["states", "pillar"]), sls: text, path: text.optional(), line: count.optional() })
    .optional(),
  hostKey: shownKey.optional(),
});

export function page<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: text.nullable() });
}
