import type { RouterOutputs } from "@salt/api";
import cronstrue from "cronstrue";
import { api } from "#api/client.ts";
import { plural } from "#ui/format.ts";

export type Schedule = RouterOutputs["schedules"]["list"][number];

export const SCHEDULE_MODES = { "dry-run": "Check for drift", apply: "Apply" };

/** The server reads some forms that can't be put into words. Those stand for themselves. */
export function describeCron(cron: string): string {
  try {
    return cronstrue.toString(cron, { use24HourTimeFormat: true });
  } catch {
    return cron;
  }
}

export function describeHosts({ hostIds, hosts, tags }: Schedule): string {
  const parts = [
    hostIds.length > 0 && plural(hosts.length, "listed host"),
    tags.length > 0 && `hosts tagged ${tags.join(" or ")}`,
  ];
  return parts.filter(Boolean).join(" and ") || "the hosts that use it";
}

export function setEnabled(schedule: Schedule, enabled: boolean): Promise<void> {
  const { id, name, configurationId, cron, timezone, mode, hostIds, tags, strategy } = schedule;
  return api.schedules.update.mutate({
    id,
    name,
    configurationId,
    cron,
    timezone,
    mode,
    hostIds,
    tags,
    strategy,
    enabled,
  });
}
