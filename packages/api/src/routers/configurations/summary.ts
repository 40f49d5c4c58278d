import type { Prisma } from "@salt/db";

export const WITH_SUMMARY = {
  _count: { select: { hosts: true } },
  upstream: { select: { configuration: { select: { latest: true, team: { select: { name: true } } } } } },
} as const satisfies Prisma.ConfigurationInclude;

export interface ConfigurationSummary {
  id: string;
  name: string;
  description: string;
  /** The number of its newest version. */
  latest: number;
  updatedAt: string;
  hostCount: number;
  /** Set while it follows another team's configuration. Only its pillar and secrets can then be changed. */
  upstream: { shareId: string; teamName: string; accepted: number | null; latest: number } | null;
}

export function configurationSummary(
  row: Prisma.ConfigurationGetPayload<{ include: typeof WITH_SUMMARY }>,
): ConfigurationSummary {
  const { id, name, description, latest, upstreamId: shareId, upstreamVersion: accepted } = row;
  const source = row.upstream?.configuration;
  return {
    id,
    name,
    description,
    latest,
    updatedAt: row.updatedAt.toISOString(),
    hostCount: row._count.hosts,
    upstream: shareId && source ? { shareId, teamName: source.team.name, accepted, latest: source.latest } : null,
  };
}
