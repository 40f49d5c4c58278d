import { Group, Progress, Text } from "@mantine/core";
import { isFinished } from "@salt/api/model";
import { PHASE_LABELS } from "@salt/core/model";
import type { ReactNode } from "react";
import { formatNumber } from "#ui/format.ts";
import { Duration } from "#ui/time.tsx";
import { Counts, Mark, STATUS_LOOKS } from "./status.tsx";
import type { Run } from "./use-run-stream.ts";
import classes from "./runs.module.css";

function StateProgress({ progress: { done, total, current } }: Pick<Run, "progress">): ReactNode {
  if (total === 0) return null;
  return (
    <Group gap={8} wrap="nowrap" flex="1 1 280px" justify="flex-end" miw={0}>
      {current && <code className="truncate dimmed">{current.id}</code>}
      <Progress value={(100 * done) / total} w={110} flex="none" size="sm" aria-label="States finished" />
      <Text size="xs" flex="none" style={{ fontVariantNumeric: "tabular-nums" }}>
        {formatNumber(done)} of {formatNumber(total)} states
      </Text>
    </Group>
  );
}

export function Phases({ run }: { run: Run }): ReactNode {
  const { phases } = run.progress;
  const finished = isFinished(run.status);
  return (
    <Group
      className="toolbar"
      justify="space-between"
      px={12}
      mih={38}
      style={{ borderTop: "1px solid var(--line)", borderBottom: 0 }}
    >
      {phases.length === 0 && (
        <Text c="dimmed">
          {finished ? "It never started." : "Waiting for a worker, or for an earlier run on this host to end."}
        </Text>
      )}
      <ol className={classes.phases} aria-label="Phases">
        {phases.map(({ phase, startedAt }, index) => {
          const next = phases[index + 1];
          return (
            <li key={phase}>
              <Mark look={STATUS_LOOKS[next ? "succeeded" : run.status]} iconOnly />
              {PHASE_LABELS[phase]}
              <Text span size="xs" c="dimmed">
                <Duration from={startedAt} to={next?.startedAt ?? run.finishedAt} />
              </Text>
            </li>
          );
        })}
      </ol>
      {finished ? <Counts counts={run.counts} /> : <StateProgress progress={run.progress} />}
    </Group>
  );
}
