import type { AuditDetails } from "@salt/runner";
import * as z from "zod";
import { authId, containing, idRange, line, type Page, pageOf, period } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";

export const auditFilter = z.object({
  actorId: authId.optional(),
  /** A whole action, such as `host.created`, or its first word. */
  action: z
    .string()
    .regex(/^[a-z_.]{1,100}$/, "is not an action")
    .optional(),
  targetId: authId.optional(),
  search: line(200).optional(),
  ...period,
});

export interface AuditEventView {
  id: string;
  createdAt: string;
  actorId: string | null;
  actorName: string;
  action: string;
  targetId: string | null;
  targetName: string | null;
  address: string | null;
  details: AuditDetails;
}

export async function readAuditPage(
  { db, teamId }: TeamContext,
  input: z.output<typeof auditFilter> & { cursor?: string | null; limit: number },
): Promise<Page<AuditEventView>> {
  const { actorId, action, targetId, search, limit } = input;
  const rows = await db.auditEvent.findMany({
    where: {
      teamId,
      actorId,
      targetId,
      id: idRange(input),
      action: !action || action.includes(".") ? action : { startsWith: `${action}.` },
      OR: search ? [{ actorName: containing(search) }, { targetName: containing(search) }] : undefined,
    },
    omit: { teamId: true },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const events = rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    details: row.details as AuditDetails,
  }));
  return pageOf(events, limit, ({ id }) => id);
}
