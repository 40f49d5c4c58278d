import { audit, type AuditActor } from "@salt/runner";
import type { App } from "../app.ts";
import type { Role } from "../roles.ts";
import { DAY_SECONDS } from "./create-auth.ts";

export async function issueToken(
  { auth, db }: App,
  owner: AuditActor & { id: string },
  { name, role, expiresInDays }: { name: string; role: Role; expiresInDays: number },
): Promise<{ id: string; token: string }> {
  const { id, key } = await auth.api.createApiKey({
    body: { userId: owner.id, name, expiresIn: expiresInDays * DAY_SECONDS, metadata: { teamId: owner.teamId, role } },
  });
  await audit(db, owner, "token.created", { id, name }, { role, expiresInDays });
  return { id, token: key };
}
