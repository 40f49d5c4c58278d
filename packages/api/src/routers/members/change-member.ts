import type { Member, Prisma, User } from "@salt/db";
import { lockPeople } from "../../auth/people.ts";
import { found, Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

/**
 * Changes a membership so that the team keeps an admin, even when two admins demote each other at once.
 * better-auth's own calls check that outside any lock.
 */
export async function changeMember(
  { db, teamId }: TeamContext,
  userId: string,
  change: (tx: Prisma.TransactionClient, member: Member & { user: User }) => Promise<void>,
): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockPeople(tx);
    const team = { organizationId: teamId };
    await change(
      tx,
      found(await tx.member.findFirst({ where: { ...team, userId }, include: { user: true } }), "member"),
    );
    const admins = await tx.member.findMany({ where: { ...team, role: "admin" } });
    if (admins.length === 0) throw new Refusal("CONFLICT", "A team needs an admin. Make someone else one first");
    // Otherwise an admin who is on the way out could keep a link that lets them back in.
    await tx.invitation.updateMany({
      where: { ...team, status: "pending", inviterId: { notIn: admins.map((admin) => admin.userId) } },
      data: { status: "canceled" },
    });
  });
}
