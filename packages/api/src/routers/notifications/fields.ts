import { randomBytes } from "node:crypto";
import { connectionSchema } from "@salt/core";
import type { Channel } from "@salt/db";
import { type ChannelTarget, NOTIFICATION_EVENTS, refuseLinkLocal } from "@salt/runner";
import * as z from "zod";
import { about, found } from "../../errors.ts";
import { email, line, name } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";

const url = z.url({ protocol: /^https?$/, error: "must be an http or https address" }).max(2000);

const targetInput = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["webhook", "slack"]), url }),
  z.object({
    kind: z.literal("email"),
    host: connectionSchema.shape.host,
    port: z.int().min(1).max(65_535).default(587),
    security: z.enum(["tls", "starttls", "none"]).default("starttls"),
    user: line(300).optional(),
    password: z.string().max(1000).optional(),
    from: email,
    to: z.array(email).min(1, "needs at least one address").max(50),
  }),
]);

export const channelInput = z.object({
  name,
  events: z.array(z.enum(NOTIFICATION_EVENTS)).max(NOTIFICATION_EVENTS.length),
  target: targetInput,
});

export async function ownChannel({ db, teamId }: TeamContext, id: string): Promise<Channel> {
  return found(await db.channel.findUnique({ where: { id, teamId } }), "notification channel");
}

/** A webhook keeps its signing secret. A mail server's password is kept only while it goes to the same server in the same way. */
export async function checkTarget(given: z.output<typeof targetInput>, stored?: ChannelTarget): Promise<ChannelTarget> {
  if (given.kind === "email") {
    await about("target.host", () => refuseLinkLocal(given.host));
    const same =
      stored?.kind === "email" &&
      (["host", "port", "security", "user"] as const).every((key) => stored[key] === given[key]);
    return { ...given, password: given.password ?? (same ? stored.password : undefined) };
  }
  await about("target.url", () => refuseLinkLocal(new URL(given.url).hostname));
  if (given.kind === "slack") return { kind: "slack", url: given.url };
  const signingSecret =
    stored?.kind === "webhook" ? stored.signingSecret : `whsec_${randomBytes(32).toString("base64")}`;
  return { kind: "webhook", url: given.url, signingSecret };
}

/** The one time that a signing secret is shown is when it is made. */
export function newSecretOf(target: ChannelTarget, stored?: ChannelTarget): string | null {
  return target.kind === "webhook" && stored?.kind !== "webhook" ? target.signingSecret : null;
}

/** An address's path is often its secret, so only its origin is ever shown. */
export function shownTarget(
  target: ChannelTarget,
): { kind: "webhook" | "slack"; origin: string } | Omit<Extract<ChannelTarget, { kind: "email" }>, "password"> {
  if (target.kind !== "email") return { kind: target.kind, origin: new URL(target.url).origin };
  const { password: _, ...shown } = target;
  return shown;
}
