import { Group, Stack, Text, UnstyledButton } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import type { Json } from "@salt/core/model";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { formatDuration } from "#ui/format.ts";
import { Loaded } from "#ui/loaded.tsx";
import { Notice } from "#ui/tone.tsx";
import { SourceLink } from "../source.tsx";
import { Mark, OUTCOME_LOOKS } from "../status.tsx";
import { Changes } from "./changes.tsx";
import type { Span } from "./order.ts";
import classes from "../runs.module.css";

export type State = RouterOutputs["runs"]["states"][number];

/** What Salt said of a state, and what it changed. */
export function StateReport({ runId, state }: { runId: string; state: State }): ReactNode {
  const query = useQuery(trpc.runs.state.queryOptions({ id: runId, order: state.order }, { enabled: !state.detail }));
  return (
    <Loaded query={{ data: state.detail ?? query.data, error: query.error, refetch: query.refetch }}>
      {({ comment, changes, warnings }) => (
        <Stack gap={8}>
          {comment && <pre className="verbatim">{comment}</pre>}
          {warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          <Changes changes={changes as Json} />
        </Stack>
      )}
    </Loaded>
  );
}

function Summary({ state, span }: { state: State; span?: Span }): ReactNode {
  const look = OUTCOME_LOOKS[state.outcome];
  return (
    <>
      <Mark look={look} iconOnly />
      <span className="truncate" style={{ flex: 1 }}>
        <span style={{ fontWeight: 500 }}>{state.id || state.sls}</span>{" "}
        <code className="dimmed">{state.function}</code>
      </span>
      {span ? (
        <span className={classes.track} data-tone={look.tone}>
          <span style={{ left: `min(${span.start * 100}%, 100% - 2px)`, width: `${span.length * 100}%` }} />
        </span>
      ) : (
        state.outcome !== "unchanged" && (
          <Text span size="xs" className="toned" data-tone={look.tone} aria-hidden>
            {look.label}
          </Text>
        )
      )}
      <time>{formatDuration(state.durationMs)}</time>
    </>
  );
}

interface StateItemProps {
  runId: string;
  state: State;
  span?: Span;
  open: boolean;
  /** Absent for someone who may see no more than the row. */
  onToggle?: () => void;
}

export function StateItem({ runId, state, span, open, onToggle }: StateItemProps): ReactNode {
  const summary = <Summary state={state} span={span} />;
  if (!onToggle) return <div className={classes.state}>{summary}</div>;
  return (
    <>
      <UnstyledButton className={classes.state} aria-expanded={open} onClick={onToggle}>
        {summary}
      </UnstyledButton>
      {open && (
        <Stack className={classes.detail} gap={8}>
          <Group gap="2px 12px" fz="xs" justify="space-between">
            <code className="dimmed verbatim">{state.name}</code>
            {state.sls && <SourceLink source={{ sls: state.sls, state: state.id }}>Source: {state.sls}</SourceLink>}
          </Group>
          <StateReport runId={runId} state={state} />
        </Stack>
      )}
    </>
  );
}
