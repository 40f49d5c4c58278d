import type { Host, Prisma } from "@salt/db";

export interface HostChoice {
  configurationId: string;
  hostIds: readonly string[];
  tags: readonly string[];
}

/** The listed hosts in the order given, then by name those with any of the tags. With neither, the hosts that use the configuration. */
export async function chooseHosts(db: Prisma.TransactionClient, teamId: string, choice: HostChoice): Promise<Host[]> {
  const { configurationId, hostIds, tags } = choice;
  const chosen =
    hostIds.length + tags.length === 0
      ? { configurationId }
      : { OR: [{ id: { in: [...hostIds] } }, { tags: { hasSome: [...tags] } }] };
  const hosts = await db.host.findMany({ where: { teamId, ...chosen }, orderBy: { name: "asc" } });
  const places = new Map(hostIds.map((id, place) => [id, place]));
  const placeOf = ({ id }: Host): number => places.get(id) ?? hostIds.length;
  return hosts.toSorted((a, b) => placeOf(a) - placeOf(b));
}
