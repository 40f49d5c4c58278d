import type { Prisma } from "@salt/db";
import { nextTimes, storedMode } from "@salt/runner";
import * as z from "zod";
import { ownConfiguration } from "../../content/versions.ts";
import { line, name, timezone } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";
import { rolloutFields, strategyOf } from "../rollouts/fields.ts";
import { ownHosts } from "../runs/order-runs.ts";

export const timing = z.object({ cron: line(200).min(1, "is required"), timezone });

export const scheduleInput = rolloutFields.extend({
  ...timing.shape,
  name,
  mode: z.enum(["apply", "dry-run"]).default("dry-run"),
  enabled: z.boolean().default(true),
});

export async function checkSchedule(
  ctx: TeamContext,
  input: z.output<typeof scheduleInput>,
): Promise<Omit<Prisma.ScheduleUncheckedCreateInput, "id" | "teamId">> {
  const { name, configurationId, cron, hostIds, tags } = input;
  const [next] = nextTimes(input, 1);
  await ownConfiguration(ctx, configurationId);
  await ownHosts(ctx, hostIds);
  return {
    name,
    configurationId,
    cron,
    hostIds,
    tags,
    timezone: input.timezone,
    mode: storedMode(input.mode),
    strategy: strategyOf(input),
    ownerId: ctx.actor.id,
    nextAt: input.enabled ? next : null,
    lastProblem: null,
  };
}
