import { type Prisma, signal } from "@salt/db";

export const TOPICS = ["runs", "hosts", "credentials", "configurations", "shares", "members", "audit"] as const;
export type Topic = (typeof TOPICS)[number];

export const teamSubject = (teamId: string, topic: Topic): string => `${teamId}:${topic}`;
export const runSubject = (runId: string): string => `run:${runId}`;
export const CANCEL_SUBJECT = "cancel";

/** Tells the team's open pages to look again. */
export async function announce(db: Prisma.TransactionClient, teamId: string, ...topics: Topic[]): Promise<void> {
  await signal(db, ...topics.map((topic) => teamSubject(teamId, topic)));
}
