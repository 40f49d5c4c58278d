import { Group } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import type { RolloutStatus, RunStatus } from "@salt/api/model";
import { CirclePause, OctagonX } from "lucide-react";
import type { ReactNode } from "react";
import { type Look, Mark, STATUS_LOOKS } from "#runs/status.tsx";
import { formatNumber } from "#ui/format.ts";
import classes from "./rollouts.module.css";

export type Rollout = RouterOutputs["rollouts"]["get"];
export type RolloutSummary = RouterOutputs["rollouts"]["list"]["items"][number];
type Counts = RolloutSummary["counts"];

const { awaiting_approval, running, succeeded, failed, cancelled } = STATUS_LOOKS;

export const ROLLOUT_LOOKS: Record<RolloutStatus, Look> = {
  awaiting_approval,
  running,
  paused: { label: "Paused", tone: "warn", icon: CirclePause },
  succeeded,
  failed,
  stopped: { label: "Stopped", tone: "bad", icon: OctagonX },
  cancelled,
};

export function RolloutMark({ status }: { status: RolloutStatus }): ReactNode {
  return <Mark look={ROLLOUT_LOOKS[status]} />;
}

const BAR_ORDER: RunStatus[] = ["succeeded", "failed", "lost", "cancelled", "running"];

export function presentStatuses(counts: Counts): RunStatus[] {
  const all = new Set([...BAR_ORDER, ...(Object.keys(STATUS_LOOKS) as RunStatus[])]);
  return [...all].filter((status) => counts[status]);
}

export function describeCount(counts: Counts, status: RunStatus): string {
  const words = status === "held" ? "still to come" : STATUS_LOOKS[status].label.toLowerCase();
  return `${formatNumber(counts[status] ?? 0)} ${words}`;
}

/** What has not started is the empty part of the bar. */
export function ProgressBar({ rollout: { counts, hostCount } }: { rollout: RolloutSummary }): ReactNode {
  return (
    <div className={classes.bar} aria-hidden>
      {BAR_ORDER.filter((status) => counts[status]).map((status) => (
        <span
          key={status}
          data-tone={STATUS_LOOKS[status].tone}
          style={{ width: `${(100 * (counts[status] ?? 0)) / hostCount}%` }}
        />
      ))}
    </div>
  );
}

export function Progress({ rollout }: { rollout: RolloutSummary }): ReactNode {
  return (
    <Group gap="2px 10px">
      <div style={{ width: 90 }}>
        <ProgressBar rollout={rollout} />
      </div>
      <span className="dimmed">
        {presentStatuses(rollout.counts)
          .map((status) => describeCount(rollout.counts, status))
          .join(", ")}
      </span>
    </Group>
  );
}
