import { type Host, Prisma } from "@salt/db";
import type { HostValues } from "@salt/runner";
import { found, invalid } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";
import { attachCredential } from "../credentials/attach.ts";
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

export async function attachCredentials(
  ctx: TeamContext,
  tx: Prisma.TransactionClient,
  host: HostColumns,
  allowed: readonly string[] = [],
): Promise<void> {
  for (const id of new Set([host.credentialId, host.bastionCredentialId ?? host.credentialId]).difference(
    new Set(allowed),
  )) {
    await attachCredential(ctx, tx, id, id === host.credentialId ? "credentialId" : "bastion.credentialId");
  }
}

export function revisionOf({ vault }: TeamContext, { pillar, grains, secrets }: HostValues): string {
  return vault.hash("host values", JSON.stringify([pillar, grains, secrets])).slice(0, 16);
}
