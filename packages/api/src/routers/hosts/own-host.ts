import { type Host, Prisma } from "@salt/db";
import type { HostValues } from "@salt/runner";
import { requireRole } from "../../auth/identify.ts";
import { found, invalid } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";
import type { HostColumns } from "./fields.ts";

/** With another address or key it may be another machine, which the next contact tells. */
export const UNIDENTIFIED = { pendingKey: Prisma.DbNull, os: null, machineId: null } as const;

/** Holds the host until the transaction ends, so that what is checked is what is changed. */
export async function lockHost({ teamId }: TeamContext, tx: Prisma.TransactionClient, id: string): Promise<Host> {
  await tx.$executeRaw`SELECT FROM "Host" WHERE id = ${id}::uuid AND "teamId" = ${teamId} FOR UPDATE`;
  return found(await tx.host.findUnique({ where: { id, teamId } }), "host");
}

export async function requireOwnConfiguration(
  { teamId }: TeamContext,
  tx: Prisma.TransactionClient,
  id: string | null,
): Promise<void> {
  if (id && (await tx.configuration.count({ where: { id, teamId } })) === 0) {
    throw invalid("configurationId", "is not one of this team's configurations");
  }
}

/** Whoever chooses a credential's address can collect it there. An operator may, once, for one that they typed in. */
export async function attachCredentials(
  { teamId, actor }: TeamContext,
  tx: Prisma.TransactionClient,
  host: HostColumns,
  typedIn: readonly string[] = [],
): Promise<void> {
  for (const id of new Set([host.credentialId, host.bastionCredentialId ?? host.credentialId])) {
    if ((await tx.credential.count({ where: { id, teamId } })) === 0) {
      throw invalid(
        id === host.credentialId ? "credentialId" : "bastion.credentialId",
        "is not one of this team's credentials",
      );
    }
    if (typedIn.includes(id)) continue;
    const { count } = await tx.credential.updateMany({
      where: { id, teamId, unusedBy: actor.id },
      data: { unusedBy: null },
    });
    if (count > 0) continue;
    requireRole(
      actor,
      "admin",
      "point a stored credential at a new address. Enter a credential of your own, or ask one",
    );
    await tx.credential.updateMany({ where: { id, teamId, unusedBy: { not: null } }, data: { unusedBy: null } });
  }
}

export function revisionOf({ vault }: TeamContext, { pillar, grains, secrets }: HostValues): string {
  return vault.hash("host values", JSON.stringify([pillar, grains, secrets])).slice(0, 16);
}
