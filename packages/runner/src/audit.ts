import { newId, type Prisma } from "@salt/db";
import { announce, type Topic } from "./changes.ts";

/** The first word of an action, and the lists that it can change. */
const TOPICS_OF = {
  account: [],
  approval: ["approvals"],
  bundle: [],
  configuration: ["configurations", "hosts", "shares", "schedules"],
  credential: ["credentials"],
  git: ["git", "credentials"],
  host: ["hosts", "credentials"],
  invitation: ["members"],
  member: ["members"],
  notification: ["notifications"],
  rollout: ["rollouts"],
  run: [],
  schedule: ["schedules"],
  share: ["shares"],
  team: ["members"],
  token: [],
} as const satisfies Record<string, readonly Topic[]>;

export type AuditAction = `${keyof typeof TOPICS_OF}.${string}`;

export interface AuditActor {
  id: string | null;
  name: string;
  teamId: string;
  address?: string;
  /** The name of the API token that was used. */
  token?: string;
}

export type AuditDetails = Record<string, string | number | boolean | null | undefined | string[]>;

/** Records a change in the transaction that makes it, and tells open pages. `details` must hold no secret. */
export async function audit(
  tx: Prisma.TransactionClient,
  actor: AuditActor,
  action: AuditAction,
  target?: { id: string; name?: string | null },
  details: AuditDetails = {},
): Promise<void> {
  await tx.auditEvent.createMany({
    data: {
      id: newId(),
      teamId: actor.teamId,
      actorId: actor.id,
      actorName: actor.name,
      address: actor.address,
      action,
      targetId: target?.id,
      targetName: target?.name,
      details: { ...details, viaToken: actor.token },
    },
  });
  await announce(tx, actor.teamId, "audit", ...TOPICS_OF[action.split(".")[0] as keyof typeof TOPICS_OF]);
}

/** What happens to an account concerns every team that its owner is in. */
export async function auditAccount(
  tx: Prisma.TransactionClient,
  user: { id: string; name: string; email: string },
  action: `account.${string}`,
  address?: string,
  details?: AuditDetails,
): Promise<void> {
  for (const { organizationId: teamId } of await tx.member.findMany({ where: { userId: user.id } })) {
    await audit(tx, { ...user, teamId, address }, action, { id: user.id, name: user.email }, details);
  }
}
