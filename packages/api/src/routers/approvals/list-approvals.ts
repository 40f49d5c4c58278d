import { APPROVAL_STATUSES } from "@salt/runner";
import * as z from "zod";
import { id, idRange, limit, pageOf } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { summarizeApproval } from "./summary.ts";

export const listApprovals = viewerProcedure
  .input(z.object({ status: z.enum(APPROVAL_STATUSES).optional(), cursor: id.nullish(), limit }).prefault({}))
  .query(async ({ ctx, input }) => {
    const rows = await ctx.db.approval.findMany({
      where: { teamId: ctx.teamId, status: input.status, id: idRange(input) },
      orderBy: { id: "desc" },
      take: input.limit + 1,
    });
    return pageOf(
      await Array.fromAsync(rows, (row) => summarizeApproval(ctx, row)),
      input.limit,
      (approval) => approval.id,
    );
  });
