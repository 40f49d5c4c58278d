import type { Prisma } from "@salt/db";
import { requireRole } from "../../auth/identify.ts";
import { invalid } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

/** Whoever chooses a credential's address can collect it there. An operator may, once, for one that they typed in. */
export async function attachCredential(
  { teamId, actor }: TeamContext,
  tx: Prisma.TransactionClient,
  id: string,
  field: string,
): Promise<void> {
  if ((await tx.credential.count({ where: { id, teamId } })) === 0)
    throw invalid(field, "is not one of this team's credentials");
  const { count } = await tx.credential.updateMany({ where: { id, unusedBy: actor.id }, data: { unusedBy: null } });
  if (count > 0) return;
  requireRole(actor, "admin", "point a stored credential at a new address. Enter a credential of your own, or ask one");
  await tx.credential.updateMany({ where: { id, unusedBy: { not: null } }, data: { unusedBy: null } });
}
