import type { Prisma } from "@salt/db";
import { fromPrisma, type PgBoss } from "pg-boss";
import type { NotificationEvent } from "../model.ts";

export const NOTIFICATION_QUEUE = "notifications";
const MAX_NAMED_HOSTS = 20;

/** It holds names and counts, and never anything that a host or Salt said. */
export interface Notification {
  event: NotificationEvent | "test";
  title: string;
  hosts: string[];
  /** Of its page in the console. */
  path: string;
}

export interface NotificationJob extends Notification {
  channelId: string;
  hostCount: number;
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The retries come ever further apart, and span about three hours. */
export async function createNotificationQueue(boss: PgBoss): Promise<void> {
  const retries = { retryLimit: 14, retryDelay: 1, retryBackoff: true, retryDelayMax: 3600 };
  await boss.createQueue(NOTIFICATION_QUEUE, { ...retries, notify: true, expireInSeconds: 60 });
}

/** Queues a message for each of the team's channels that wants it, in the transaction of the event itself. */
export async function notify(
  boss: PgBoss,
  tx: Prisma.TransactionClient,
  teamId: string,
  message: Notification,
): Promise<void> {
  const channels = await tx.channel.findMany({
    where: { teamId, events: { has: message.event } },
    select: { id: true },
  });
  if (channels.length === 0) return;
  const short = { ...message, hosts: message.hosts.slice(0, MAX_NAMED_HOSTS), hostCount: message.hosts.length };
  const jobs = channels.map(({ id }) => ({ data: { ...short, channelId: id } satisfies NotificationJob }));
  await boss.insert(NOTIFICATION_QUEUE, jobs, { db: fromPrisma(tx) });
}
