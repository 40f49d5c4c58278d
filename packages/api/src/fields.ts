import { firstIdAt } from "@salt/db";
import * as z from "zod";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./auth/password.ts";
import { ROLES } from "./roles.ts";

export function line(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, `must be at most ${max} characters`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be one line of text");
}

export function paragraph(max: number): z.ZodString {
  return z
    .string()
    .max(max, `must be at most ${max.toLocaleString("en")} characters`)
    .regex(/^[^\0\p{Cs}]*$/u, "must be text, without NUL characters");
}

const notAnId = ({ input }: { input?: unknown }): string => (input ? "is not an id" : "is required");

export const id = z.uuid({ error: notAnId });
export const byId = z.object({ id });
/** Users, teams, invitations and tokens have better-auth's ids. */
export const authId = z.string().regex(/^[\w-]{1,64}$/, { error: notAnId });
export const name = line(200).min(1, "is required");
export const tag = line(100).regex(/^[^\s,]+$/, "must be one word, without commas");
export const role = z.enum(ROLES);
export const email = z.string().trim().toLowerCase().max(254).pipe(z.email("must be an email address"));
export const password = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must be at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH, `must be at most ${MAX_PASSWORD_LENGTH} characters`);
export const bundlePath = paragraph(4096).min(1, "is required");

/** By name only, since an offset such as +02:00 has the opposite sign in PostgreSQL. */
function isTimeZone(zone: string): boolean {
  try {
    return /^[a-z]/i.test(new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timezone = line(100).refine(isTimeZone, "must be a time zone such as Europe/Berlin").default("UTC");

export const limit = z.number().int().min(1).max(500).default(50);

const time = z.union([z.iso.datetime({ offset: true }), z.iso.date()], "must be a date such as 2027-01-31");
export const period = { from: time.optional(), to: time.optional() };

/** The ids, newest first, that lie in a period and after a cursor. A bare date in `to` includes that day. */
export function idRange({ from, to, cursor }: { from?: string; to?: string; cursor?: string | null }): {
  gte?: string;
  lt?: string;
} {
  const end = to && firstIdAt(new Date(Date.parse(to) + (to.includes("T") ? 1 : 24 * 3600 * 1000)));
  const [lt] = [end, cursor].filter((bound) => typeof bound === "string").toSorted();
  return { gte: from && firstIdAt(new Date(from)), lt };
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** Takes the rows of a query that asked for one more than the limit. */
export function pageOf<Row>(rows: Row[], size: number, cursorOf: (row: Row) => string): Page<Row> {
  const items = rows.slice(0, size);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > size && last ? cursorOf(last) : null };
}

/** Prisma's `contains` passes LIKE's wildcards through. */
export function containing(text: string): { contains: string; mode: "insensitive" } {
  return { contains: text.replaceAll(/[\\%_]/g, String.raw`\$&`), mode: "insensitive" };
}
