import { isDeepStrictEqual } from "node:util";
import { type Host, newId, type Prisma } from "@salt/db";
import { audit, sealedValues, voidApprovals, WAITING_STATUSES } from "@salt/runner";
import type * as z from "zod";
import { requireRole } from "../../auth/identify.ts";
import { withKeptValues } from "../../content/values.ts";
import { Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";
import { checkHost, type HostColumns, type hostInput, ROUTE_COLUMNS, settingsOf } from "./fields.ts";
import { attachCredentials, lockHost, requireOwnConfiguration, revisionOf, UNIDENTIFIED } from "./own-host.ts";

export type HostChanges = Partial<z.output<typeof hostInput>>;

const KEY_COLUMNS = ["hostKey", "bastionHostKey"] as const;
/** A change to these alone leaves a run on the host as it was approved. */
const HARMLESS = new Set(["name", "timeoutSeconds", "configurationId", "protected"]);

const addressOf = ({ user, address, port }: Host): string => `${user}@${address}:${port}`;

/** `allowed` are credentials that the caller may point anywhere, as when they have just sent their secrets. */
export async function addHost(
  ctx: TeamContext,
  tx: Prisma.TransactionClient,
  given: HostChanges & Pick<Host, "name" | "credentialId">,
  allowed: readonly string[] = [],
): Promise<string> {
  const columns = await checkHost(given);
  const values = { pillar: {}, grains: {}, ...given.values, secrets: withKeptValues(given.values?.secrets ?? [], []) };
  const id = newId();
  await requireOwnConfiguration(ctx, tx, columns.configurationId);
  await attachCredentials(ctx, tx, columns, allowed);
  const host = await tx.host.create({
    data: { ...columns, id, teamId: ctx.teamId, sealedValues: sealedValues.seal(ctx.vault, id, values) },
  });
  await audit(tx, ctx.actor, "host.created", host, { address: addressOf(host), protected: host.protected });
  return id;
}

/** Returns whether anything changed. */
export async function changeHost(
  ctx: TeamContext,
  tx: Prisma.TransactionClient,
  id: string,
  { values: givenValues, valuesRevision, ...given }: HostChanges & { valuesRevision?: string },
): Promise<boolean> {
  const { vault, actor } = ctx;
  const before = await lockHost(ctx, tx, id);
  const columns = await checkHost({ ...settingsOf(before), ...given });
  const stored = sealedValues.open(vault, id, before.sealedValues);
  if (givenValues && valuesRevision && valuesRevision !== revisionOf(ctx, stored)) {
    throw new Refusal(
      "CONFLICT",
      `Someone else changed the values of ${before.name} while you were editing. Reload to see theirs`,
    );
  }
  const values = givenValues
    ? { ...givenValues, secrets: withKeptValues(givenValues.secrets, stored.secrets) }
    : stored;
  const changed = [
    ...(Object.keys(columns) as (keyof HostColumns)[]).filter(
      (name) => name !== "marks" && !isDeepStrictEqual(columns[name], before[name]),
    ),
    ...(isDeepStrictEqual(values, stored) ? [] : ["values"]),
  ];
  if (changed.length === 0) return false;

  const rerouted = ROUTE_COLUMNS.some((name) => changed.includes(name));
  if (rerouted) {
    requireRole(
      actor,
      "admin",
      `change the address, user, credential, bastion or pool of a host, such as ${before.name}`,
    );
    await attachCredentials(ctx, tx, columns);
  }
  const rekeyed = KEY_COLUMNS.filter((name) => changed.includes(name));
  if (rekeyed.some((name) => before[name] !== null)) requireRole(actor, "admin", "replace a trusted host key");
  if (before.protected && !columns.protected) requireRole(actor, "admin", "lift a host's protection");
  await requireOwnConfiguration(ctx, tx, columns.configurationId);

  const host = await tx.host.update({
    where: { id },
    data: {
      ...columns,
      sealedValues: sealedValues.seal(vault, id, values),
      ...((rerouted || rekeyed.length > 0) && UNIDENTIFIED),
    },
  });
  if (changed.some((name) => !HARMLESS.has(name)))
    await voidApprovals(ctx, tx, ctx.actor, { hostId: id }, `${actor.name} edited ${host.name}`);
  if (changed.includes("pool")) {
    await tx.run.updateMany({
      where: { hostId: id, status: { in: [...WAITING_STATUSES] } },
      data: { pool: host.pool, offeredAt: null },
    });
  }
  await audit(tx, actor, "host.updated", host, {
    changed,
    address: rerouted ? addressOf(host) : undefined,
    protected: changed.includes("protected") ? host.protected : undefined,
  });
  return true;
}
