import { messageOf } from "@salt/core";
import type { Channel, Database } from "@salt/db";
import { Webhook } from "standardwebhooks";
import { announce } from "../changes.ts";
import type { ChannelTarget } from "../model.ts";
import { sealedTarget } from "../sealed.ts";
import { storableText } from "../storable.ts";
import type { NotificationJob } from "./notify.ts";
import { post } from "./post.ts";
import { sendEmail } from "./send-email.ts";

const TIMEOUT_MS = 10_000;

type Message = Omit<NotificationJob, "channelId"> & { id: string };

/** In Slack these three would make a name into a link or a mention. */
const forSlack = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

async function send(
  target: ChannelTarget,
  { id, event, title, hosts, hostCount }: Message,
  url: string,
): Promise<void> {
  const names = hosts.join(", ") + (hostCount > hosts.length ? ` and ${hostCount - hosts.length} more` : "");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  switch (target.kind) {
    case "email":
      return sendEmail(target, title, [title, names, url].filter(Boolean).join("\n\n"), TIMEOUT_MS);
    case "slack":
      return post(
        target.url,
        JSON.stringify({ text: `<${url}|${forSlack(title)}>\n${forSlack(names)}`.trim() }),
        {},
        signal,
      );
    case "webhook": {
      const now = new Date();
      const body = JSON.stringify({ type: event, timestamp: now, data: { title, url, hosts, hostCount } });
      const headers = {
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": new Webhook(target.signingSecret).sign(id, now, body),
      };
      return post(target.url, body, headers, signal);
    }
  }
}

/** Sends one message, and keeps how that went with the channel. Returns what went wrong, if anything. */
export async function deliver({ db, vault }: Database, channel: Channel, message: Message): Promise<string | null> {
  const target = sealedTarget.open(vault, channel.id, channel.sealedTarget);
  const lastError = await send(target, message, channel.consoleUrl + message.path).then(
    () => null,
    (error: unknown) =>
      storableText(messageOf(error instanceof AggregateError ? error.errors[0] : error).slice(0, 300)),
  );
  await db.channel.updateMany({ where: { id: channel.id }, data: { lastAt: new Date(), lastError } });
  await announce(db, channel.teamId, "notifications");
  return lastError;
}
