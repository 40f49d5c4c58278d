import { Group, VisuallyHidden } from "@mantine/core";
import type { RunMode, RunStatus } from "@salt/api/model";
import type { StateCounts, StateOutcome } from "@salt/core/model";
import {
  Ban,
  Check,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleHelp,
  CircleX,
  Clock,
  CornerDownRight,
  LoaderCircle,
  type LucideIcon,
  ShieldQuestion,
} from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "#ui/format.ts";
import { Tag, type Tone } from "#ui/tone.tsx";
import classes from "./runs.module.css";

export interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

export const STATUS_LOOKS: Record<RunStatus, Look> = {
  awaiting_approval: { label: "Awaiting approval", tone: "warn", icon: ShieldQuestion },
  held: { label: "Waiting for its batch", tone: "quiet", icon: CircleDashed },
  queued: { label: "Queued", tone: "quiet", icon: Clock },
  running: { label: "Running", tone: "info", icon: LoaderCircle },
  succeeded: { label: "Succeeded", tone: "good", icon: CircleCheck },
  failed: { label: "Failed", tone: "bad", icon: CircleX },
  cancelled: { label: "Cancelled", tone: "quiet", icon: Ban },
  lost: { label: "Lost", tone: "warn", icon: CircleHelp },
  skipped: { label: "Skipped", tone: "quiet", icon: CornerDownRight },
};

export const OUTCOME_LOOKS: Record<StateOutcome, Look> = {
  failed: { label: "failed", tone: "bad", icon: CircleX },
  skipped: { label: "skipped", tone: "warn", icon: CornerDownRight },
  changed: { label: "changed", tone: "info", icon: CircleDot },
  pending: { label: "would change", tone: "warn", icon: CircleDashed },
  unchanged: { label: "unchanged", tone: "good", icon: Check },
};

export const MODE_LABELS: Record<RunMode, string> = { apply: "Run", "dry-run": "Dry run", install: "Salt install" };

export function optionsOf(labels: Record<string, string | { label: string }>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, look]) => ({
    value,
    label: typeof look === "string" ? look : look.label,
  }));
}

/** An icon and a word in a tone, so that colour is never the only sign. */
export function Mark({ look, iconOnly }: { look: Look; iconOnly?: boolean }): ReactNode {
  const { label, tone, icon: Icon } = look;
  return (
    <span className={classes.status} data-tone={tone} title={iconOnly ? label : undefined}>
      <Icon className={Icon === LoaderCircle ? "spinning" : undefined} />
      {iconOnly ? <VisuallyHidden>{label}</VisuallyHidden> : label}
    </span>
  );
}

export function Status({ status }: { status: RunStatus }): ReactNode {
  return <Mark look={STATUS_LOOKS[status]} />;
}

export function ModeTag({ mode }: { mode: RunMode }): ReactNode {
  return mode !== "apply" && <Tag>{MODE_LABELS[mode]}</Tag>;
}

/** `brief` leaves out the unchanged states when there is anything else to tell. */
export function Counts({ counts, brief }: { counts: StateCounts | null; brief?: boolean }): ReactNode {
  const present = (Object.keys(OUTCOME_LOOKS) as StateOutcome[]).filter((outcome) => counts?.[outcome]);
  const shown = brief && present.length > 1 ? present.filter((outcome) => outcome !== "unchanged") : present;
  return (
    <Group gap={4}>
      {shown.map((outcome) => (
        <Tag key={outcome} tone={outcome === "unchanged" ? "quiet" : OUTCOME_LOOKS[outcome].tone}>
          {formatNumber(counts?.[outcome] ?? 0)} {OUTCOME_LOOKS[outcome].label}
        </Tag>
      ))}
    </Group>
  );
}
