import type { Prisma } from "@salt/db";
import { FAILED_STATUSES } from "@salt/runner";
import * as z from "zod";
import { timezone } from "../../fields.ts";
import { viewerProcedure } from "../../trpc.ts";
import { summarizeApproval } from "../approvals/summary.ts";
import { type HostSummary, summarizeHosts, WITH_CONFIGURATION } from "../hosts/summary.ts";
import { summarizeRollouts } from "../rollouts/summary.ts";
import { runSummary, WITHOUT_BULK } from "../runs/summary.ts";
import { resultsByDay } from "./results-by-day.ts";

const SHOWN = 10;

/** Each part has its count and its first few. */
export const getOverview = viewerProcedure
  .input(z.object({ timezone, days: z.int().min(1).max(90).default(14) }).prefault({}))
  .query(async ({ ctx, input }) => {
    const { db, teamId } = ctx;
    const hostsWhere = async (filter: Prisma.HostWhereInput): Promise<{ count: number; items: HostSummary[] }> => {
      const where = { ...filter, teamId };
      const rows = await db.host.findMany({
        where,
        include: WITH_CONFIGURATION,
        orderBy: { name: "asc" },
        take: SHOWN,
      });
      return { count: await db.host.count({ where }), items: await summarizeHosts(ctx, rows) };
    };
    const part = async <Item>(
      count: Promise<number>,
      items: Promise<Item[]>,
    ): Promise<{ count: number; items: Item[] }> => {
      const [total, first] = await Promise.all([count, items]);
      return { count: total, items: first };
    };
    const newest = { orderBy: { id: "desc" }, take: SHOWN } as const;
    const [isRunning, isOpen, isPending] = [
      { teamId, status: "running" },
      { teamId, finishedAt: null },
      { teamId, status: "pending" },
    ] as const;

    const [hostCount, queuedCount, failing, drifted, running, rollouts, approvals, days] = await Promise.all([
      db.host.count({ where: { teamId } }),
      db.run.count({ where: { teamId, status: "queued" } }),
      hostsWhere({ lastStatus: { in: [...FAILED_STATUSES] } }),
      hostsWhere({ drift: { some: {} } }),
      part(
        db.run.count({ where: isRunning }),
        db.run.findMany({ where: isRunning, omit: WITHOUT_BULK, ...newest }).then((rows) => rows.map(runSummary)),
      ),
      part(
        db.rollout.count({ where: isOpen }),
        db.rollout.findMany({ where: isOpen, ...newest }).then((rows) => summarizeRollouts(ctx, rows)),
      ),
      part(
        db.approval.count({ where: isPending }),
        db.approval
          .findMany({ where: isPending, ...newest })
          .then((rows) => Array.fromAsync(rows, (row) => summarizeApproval(ctx, row))),
      ),
      resultsByDay(ctx, input.timezone, input.days),
    ]);
    return { hostCount, queuedCount, failing, drifted, running, rollouts, approvals, days };
  });
