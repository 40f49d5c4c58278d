import { randomBytes } from "node:crypto";
import { InvalidInputError } from "@salt/core";
// What someone with the console's database and key can do from its machine.
import { audit, auditAccount } from "@salt/runner";
import type { App } from "../app.ts";
import { email as emailField } from "../fields.ts";
import { toRole } from "../roles.ts";
import { issueToken } from "./issue-token.ts";
import { lockPeople, makeFirstAdmin, setPassword } from "./people.ts";
import { forgetSignInAttempts } from "./sign-in-limit.ts";

const LOCAL = "command line";

function parseEmail(given: string): string {
  const { data } = emailField.safeParse(given);
  if (!data) throw new InvalidInputError(`${given} is not an email address`);
  return data;
}

export async function createLocalToken(
  app: App,
  options: { email: string; team?: string; days: number },
): Promise<string> {
  const email = parseEmail(options.email);
  await app.db.$transaction(async (tx) => {
    await lockPeople(tx);
    if (await tx.member.findFirst({ where: { role: "admin" } })) return;
    const { user, team } = await makeFirstAdmin(tx, { email, name: email }, options.team ?? "Operations");
    await audit(tx, { ...user, teamId: team.id, address: LOCAL }, "team.created", team);
  });
  const member = await app.db.member.findFirst({
    where: { user: { email }, organization: { name: options.team } },
    include: { user: true },
    orderBy: { createdAt: "asc" },
  });
  if (!member)
    throw new InvalidInputError(`${email} is not in ${options.team ?? "any team"}. An admin can invite them`);
  const owner = { ...member.user, teamId: member.organizationId, address: LOCAL };
  const grant = { name: "salt-console admin token", role: toRole(member.role), expiresInDays: options.days };
  return (await issueToken(app, owner, grant)).token;
}

/** Gives a new password, and removes the second factor, the sessions and any lock-out. */
export async function resetAccount(app: App, given: string): Promise<string> {
  const email = parseEmail(given);
  const user = await app.db.user.findUnique({ where: { email } });
  if (!user) throw new InvalidInputError(`Nobody has the address ${email}`);
  const password = randomBytes(18).toString("base64url");
  await app.db.$transaction(async (tx) => {
    await setPassword(tx, user.id, password);
    await tx.user.update({
      where: { id: user.id },
      data: { twoFactorEnabled: false, twofactors: { deleteMany: {} }, sessions: { deleteMany: {} } },
    });
    await auditAccount(tx, user, "account.reset", LOCAL);
  });
  await forgetSignInAttempts(app, email);
  return password;
}
