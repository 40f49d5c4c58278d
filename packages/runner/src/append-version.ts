import { type Configuration, newId, type Prisma, type Version } from "@salt/db";
import { voidApprovals } from "./approvals/decide-approval.ts";
import { audit, type AuditAction, type AuditActor } from "./audit.ts";
import type { VersionContent } from "./model.ts";
import { sealedContent } from "./sealed.ts";
import type { Services } from "./services.ts";

export interface VersionChange {
  content: VersionContent;
  note: string;
  action: AuditAction;
}

/** Adds the version after `configuration.latest`. Gives nothing if someone else has added that one first. */
export async function appendVersion(
  services: Services,
  tx: Prisma.TransactionClient,
  actor: AuditActor,
  configuration: Configuration,
  { content, note, action }: VersionChange,
): Promise<Omit<Version, "sealedContent"> | undefined> {
  const [{ teamId }, id, number] = [actor, newId(), configuration.latest + 1];
  const { count } = await tx.configuration.updateMany({
    where: { id: configuration.id, teamId, latest: configuration.latest },
    data: { latest: number },
  });
  if (count === 0) return undefined;
  const version = await tx.version.create({
    data: {
      id,
      teamId,
      configurationId: configuration.id,
      number,
      note,
      authorId: actor.id,
      authorName: actor.name,
      sealedContent: sealedContent.seal(services.vault, id, content),
    },
    omit: { sealedContent: true },
  });
  await audit(tx, actor, action, configuration, { version: number });
  await voidApprovals(
    services,
    tx,
    actor,
    { configurationId: configuration.id },
    `${actor.name} saved version ${number}`,
  );
  return version;
}
