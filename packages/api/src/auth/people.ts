import { newId, type Organization, type Prisma, type User } from "@salt/db";
import { hashPassword } from "better-auth/crypto";

/** Keeps two first admins, or two last admins who each remove the other, apart. */
export async function lockPeople(tx: Prisma.TransactionClient): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('salt-console people'))`;
}

/** Stores it as better-auth's own sign-up would, but in the caller's transaction. */
export async function setPassword(tx: Prisma.TransactionClient, userId: string, password: string): Promise<void> {
  const account = { providerId: "credential", accountId: userId };
  const hash = await hashPassword(password);
  await tx.account.upsert({
    where: { providerId_accountId: account },
    create: { id: newId(), ...account, userId, password: hash },
    update: { password: hash },
  });
}

/** Makes this person an admin of the oldest team, and makes either if it is missing. */
export async function makeFirstAdmin(
  tx: Prisma.TransactionClient,
  person: { email: string; name: string },
  teamName: string,
): Promise<{ user: User; team: Organization }> {
  const user = await tx.user.upsert({
    where: { email: person.email },
    create: { id: newId(), ...person },
    update: person,
  });
  const team =
    (await tx.organization.findFirst({ orderBy: { createdAt: "asc" } })) ??
    (await tx.organization.create({ data: { id: newId(), slug: newId(), name: teamName } }));
  const membership = { organizationId: team.id, userId: user.id };
  await tx.member.upsert({
    where: { organizationId_userId: membership },
    create: { id: newId(), ...membership, role: "admin" },
    update: { role: "admin" },
  });
  return { user, team };
}
