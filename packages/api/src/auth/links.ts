import { timingSafeEqual } from "node:crypto";
import type { Invitation, Prisma } from "@salt/db";
import type { App } from "../app.ts";
import { Refusal } from "../errors.ts";
import { authId } from "../fields.ts";

// These tokens are keyed hashes, so none can be read out of the database.

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** True until somebody can sign in, which is what makes the setup link work once. */
export async function isSetupNeeded({ db }: { db: Prisma.TransactionClient }): Promise<boolean> {
  return (await db.account.findFirst({ select: { id: true } })) === null;
}

export function setupLink({ vault, settings }: App): string {
  return `${settings.publicUrl}/setup?token=${vault.sign("setup", "")}`;
}

export function isSetupToken({ vault }: App, token: string): boolean {
  return isSameSecret(token, vault.sign("setup", ""));
}

export function invitationLink({ vault, settings }: App, id: string): string {
  return `${settings.publicUrl}/invite?token=${id}.${vault.sign("invitation", id)}`;
}

export async function openInvitation(
  { db, vault }: App,
  token: string,
): Promise<Invitation & { organization: { name: string } }> {
  const [id = "", proof = ""] = token.split(".");
  const invitation =
    authId.safeParse(id).success &&
    isSameSecret(proof, vault.sign("invitation", id)) &&
    (await db.invitation.findUnique({
      where: { id, status: "pending", expiresAt: { gt: new Date() } },
      include: { organization: { select: { name: true } } },
    }));
  if (invitation) return invitation;
  throw new Refusal("NOT_FOUND", "This invitation has been used, was withdrawn or has expired. Ask for a new one");
}
