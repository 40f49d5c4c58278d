import { describeHostKey } from "@salt/core";
import type { Host, Prisma } from "@salt/db";

type Machine = Pick<Host, "id" | "name" | "protected" | "marks" | "machineId">;

/** What another record of the same machine would have too. */
export function marksOf(host: Pick<Host, "address" | "port" | "bastionAddress" | "hostKey">): string[] {
  const address = [host.bastionAddress, host.address.replace(/\.$/, ""), host.port].join(" ").toLowerCase();
  return [address, ...(host.hostKey ? describeHostKey(host.hostKey) : []).map(({ fingerprint }) => fingerprint)];
}

/**
 * For each of these hosts that is protected, the name of the record that makes it so: its own, or another of the same machine.
 * Two records are one machine if they have one machine id. While either's is unknown, one address or host key is enough.
 */
export async function protectorsOf(
  db: Prisma.TransactionClient,
  teamId: string,
  hosts: readonly Machine[],
): Promise<Map<string, string>> {
  const others = hosts.filter((host) => !host.protected);
  const candidates =
    others.length === 0
      ? []
      : await db.$queryRaw<Pick<Machine, "name" | "marks" | "machineId">[]>`
          SELECT name, marks, "machineId" FROM "Host" WHERE "teamId" = ${teamId} AND protected AND (
            "machineId" = ANY(${others.flatMap(({ machineId }) => machineId ?? [])}::text[])
            OR EXISTS (SELECT FROM unnest(marks) AS mark WHERE mark = ANY(${others.flatMap(({ marks }) => marks)}::text[])))`;
  const byMachine = new Map(candidates.map(({ machineId, name }) => [machineId, name]));
  const byMark = (list: typeof candidates): Map<string, string> =>
    new Map(list.flatMap(({ marks, name }) => marks.map((mark) => [mark, name])));
  const [ofAll, ofUnknown] = [byMark(candidates), byMark(candidates.filter(({ machineId }) => !machineId))];
  return new Map(
    hosts.flatMap((host) => {
      const sameMark = host.marks.map((mark) => (host.machineId ? ofUnknown : ofAll).get(mark)).find(Boolean);
      const name = host.protected ? host.name : ((host.machineId && byMachine.get(host.machineId)) ?? sameMark);
      return name ? [[host.id, name]] : [];
    }),
  );
}
