import { type Prisma, type Run, signal } from "@salt/db";

export const TOPICS = [
  "runs",
  "hosts",
  "credentials",
  "configurations",
  "shares",
  "members",
  "audit",
  "rollouts",
  "approvals",
  "schedules",
  "notifications",
  "git",
] as const;
export type Topic = (typeof TOPICS)[number];

export const teamSubject = (teamId: string, topic: Topic): string => `${teamId}:${topic}`;
export const runSubject = (runId: string): string => `run:${runId}`;
export const CANCEL_SUBJECT = "cancel";

/** Tells the team's open pages to look again. */
export async function announce(db: Prisma.TransactionClient, teamId: string, ...topics: Topic[]): Promise<void> {
  await signal(db, ...topics.map((topic) => teamSubject(teamId, topic)));
}

export const RUN_KEYS = { id: true, teamId: true } as const;

/** Says that the status of these runs has changed. */
export async function announceRuns(
  db: Prisma.TransactionClient,
  runs: readonly Pick<Run, "id" | "teamId">[],
): Promise<void> {
  if (runs.length === 0) return;
  const topics = ["runs", "hosts", "rollouts", "approvals"] as const;
  const teams = [...new Set(runs.map(({ teamId }) => teamId))];
  await signal(
    db,
    ...runs.map(({ id }) => runSubject(id)),
    ...teams.flatMap((teamId) => topics.map((topic) => teamSubject(teamId, topic))),
  );
}
