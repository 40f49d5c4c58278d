import type { Prisma } from "@salt/db";
import { audit, voidApprovals } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";

export async function voidAfterEdit(
  ctx: TeamContext,
  tx: Prisma.TransactionClient,
  edited: Parameters<typeof voidApprovals>[3],
  reason: string,
): Promise<void> {
  for (const id of await voidApprovals(ctx, tx, ctx.teamId, edited, reason)) {
    await audit(tx, ctx.actor, "approval.voided", { id }, { reason });
  }
}
