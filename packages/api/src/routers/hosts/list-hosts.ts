import { FAILED_STATUSES, RUN_STATUSES } from "@salt/runner";
import * as z from "zod";
import { containing, id, limit, line, pageOf, tag } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { summarizeHosts, WITH_CONFIGURATION } from "./summary.ts";

const filter = z.object({
  name: line(200).optional(),
  search: line(200).optional(),
  tag: tag.optional(),
  configurationId: id.optional(),
  /** Of the last run that applied states. `failing` is failed or lost. */
  status: z.enum([...RUN_STATUSES, "failing", "never"]).optional(),
  /** Only hosts that lack a trusted key, for themselves or for their bastion. */
  untrusted: z.boolean().optional(),
  drifted: z.boolean().optional(),
  cursor: line(200).nullish(),
  limit,
});

export const listHosts = viewerProcedure.input(filter.prefault({})).query(async ({ ctx, input }) => {
  const { search, configurationId, status } = input;
  const rows = await ctx.db.host.findMany({
    where: {
      teamId: ctx.teamId,
      configurationId,
      name: { equals: input.name, gt: input.cursor ?? undefined },
      tags: input.tag ? { has: input.tag } : undefined,
      drift: input.drifted ? { some: {} } : undefined,
      lastStatus: status === "never" ? null : status === "failing" ? { in: [...FAILED_STATUSES] } : status,
      AND: input.untrusted
        ? { OR: [{ hostKey: null }, { bastionAddress: { not: null }, bastionHostKey: null }] }
        : undefined,
      OR: search
        ? [
            { name: containing(search) },
            { address: containing(search) },
            { minionId: containing(search) },
            { tags: { has: search } },
          ]
        : undefined,
    },
    omit: { sealedValues: true },
    include: WITH_CONFIGURATION,
    orderBy: { name: "asc" },
    take: input.limit + 1,
  });
  return pageOf(await summarizeHosts(ctx, rows), input.limit, ({ name }) => name);
});
