import type { Host } from "@salt/db";
import { audit, createRuns, type RunOrder } from "@salt/runner";
import * as z from "zod";
import { mapping } from "../../content/values.ts";
import { found } from "../../errors.ts";
import { line } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";

export const oneOffOptions = z.strictObject({
  sls: z.array(line(500).min(1)).max(500).optional(),
  stateId: line(1000).min(1).optional(),
  pillar: mapping.optional(),
});

export type Order = Omit<RunOrder, "teamId" | "actor">;

/** In the order given. */
export async function ownHosts({ db, teamId }: TeamContext, ids: readonly string[]): Promise<Host[]> {
  const hosts = new Map(
    (await db.host.findMany({ where: { id: { in: [...ids] }, teamId } })).map((host) => [host.id, host]),
  );
  return [...new Set(ids)].map((id) => found(hosts.get(id), "host"));
}

export async function runnableVersion(
  { db, teamId }: TeamContext,
  where: { id: string } | { configurationId: string; id?: string },
): Promise<NonNullable<Order["version"]>> {
  const version = await db.version.findFirst({
    where: { ...where, teamId },
    include: { configuration: true },
    orderBy: { number: "desc" },
  });
  return found(version?.configuration && { ...version, configuration: version.configuration }, "configuration");
}

/** Runs on protected hosts wait for the approvals that this opens. */
export async function orderRuns(
  ctx: TeamContext,
  orders: readonly Order[],
): Promise<{ runIds: string[]; approvalIds: string[] }> {
  const { teamId, actor } = ctx;
  const bulk = orders.flatMap(({ hosts }) => hosts).length > 1;
  return ctx.db.$transaction(async (tx) => {
    const runIds: string[] = [];
    const approvalIds: string[] = [];
    for (const order of orders) {
      const { runIds: ids, approvalId } = await createRuns(ctx, tx, { ...order, teamId, actor }, { bulk });
      if (approvalId) approvalIds.push(approvalId);
      const [{ hosts, version, mode }, [id = ""]] = [order, ids];
      await audit(
        tx,
        actor,
        "run.started",
        { id, name: hosts.length === 1 ? hosts[0]?.name : `${hosts.length} hosts` },
        {
          mode,
          configuration: version?.configuration.name,
          version: version?.number,
          options: Object.keys(order.options),
          approvalId,
        },
      );
      runIds.push(...ids);
    }
    return { runIds, approvalIds };
  });
}
