import * as z from "zod";
import type { Json, JsonObject } from "../json.ts";

// What executor.py writes into the log. It comes from the host, so it is checked like any other input.

const name = z.string().max(1000);
const json = z.custom<Json>();

export const factsRecord = z.object({
  minionId: name,
  saltVersion: name,
  os: name,
  machineId: name.nullable().transform((id) => id ?? undefined),
  unversionedInputs: z.array(z.string()),
});

export const startRecord = z.object({ tag: z.string(), id: json, name: json, total: z.int32() });

export const stateRecord = z.object({
  tag: z.string(),
  total: z.int32(),
  result: z.custom<JsonObject>((value) => typeof value === "object" && value !== null),
});

export const refusedRecord = z.object({ code: z.enum(["host", "busy"]), message: z.string(), hint: z.string() });
