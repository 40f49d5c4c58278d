import type { PresentedHostKey } from "@salt/core";
import type { Host, Prisma, RunMode as StoredMode } from "@salt/db";
import { modeOf, protectorsOf, type RunMode, type RunStatus } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";

const RECENT_RUNS = 12;

export const WITH_CONFIGURATION = {
  configuration: { select: { id: true, name: true } },
  drift: { select: { runId: true, pending: true, since: true, configuration: { select: { id: true, name: true } } } },
} as const;
type HostRow = Omit<Prisma.HostGetPayload<{ include: typeof WITH_CONFIGURATION }>, "sealedValues">;

export interface PendingKey extends PresentedHostKey {
  /** Another key is trusted now, so only an admin can approve this one. */
  changed: boolean;
}

export interface HostSummary extends Pick<
  Host,
  "id" | "name" | "address" | "port" | "user" | "tags" | "minionId" | "os" | "saltVersion" | "pool" | "protected"
> {
  configuration: { id: string; name: string } | null;
  /** The record that makes it protected: its own name, or that of another record of the same machine. */
  protectedAs: string | null;
  /** `runId` is the dry run that shows what would change. */
  drift: { configuration: { id: string; name: string }; runId: string; pending: number; since: string }[];
  keyTrusted: boolean;
  pendingKey: PendingKey | null;
  /** Of the last run that applied states. */
  lastStatus: RunStatus | null;
  /** The newest first. */
  recentRuns: { id: string; status: RunStatus; mode: RunMode; createdAt: string }[];
}

export function pendingKeyOf(host: Pick<Host, "pendingKey" | "hostKey" | "bastionHostKey">): PendingKey | null {
  const key = host.pendingKey as PresentedHostKey | null;
  return key && { ...key, changed: (key.hop === "host" ? host.hostKey : host.bastionHostKey) !== null };
}

export async function summarizeHosts({ db, teamId }: TeamContext, hosts: readonly HostRow[]): Promise<HostSummary[]> {
  const runs = await db.$queryRaw<
    { hostId: string; id: string; status: RunStatus; mode: StoredMode; createdAt: Date }[]
  >`
    SELECT recent.* FROM unnest(${hosts.map(({ id }) => id)}::uuid[]) AS host(id), LATERAL (
      SELECT "hostId", id, status::text, mode::text, "createdAt" FROM "Run"
      WHERE "hostId" = host.id ORDER BY id DESC LIMIT ${RECENT_RUNS}) recent`;
  const protectors = await protectorsOf(db, teamId, hosts);
  const runsByHost = Map.groupBy(runs, (run) => run.hostId);
  return hosts.map((host) => {
    const { id, name, address, port, user, tags, minionId, os, saltVersion, configuration, lastStatus } = host;
    return {
      id,
      name,
      address,
      port,
      user,
      tags,
      minionId,
      os,
      saltVersion,
      configuration,
      lastStatus,
      pool: host.pool,
      protected: host.protected,
      protectedAs: protectors.get(id) ?? null,
      drift: host.drift.map((drift) => ({ ...drift, since: drift.since.toISOString() })),
      keyTrusted: host.hostKey !== null && (host.bastionAddress === null || host.bastionHostKey !== null),
      pendingKey: pendingKeyOf(host),
      recentRuns: (runsByHost.get(id) ?? []).map((run) => ({
        id: run.id,
        status: run.status,
        mode: modeOf(run.mode),
        createdAt: run.createdAt.toISOString(),
      })),
    };
  });
}
