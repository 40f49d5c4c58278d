import { Box, Group } from "@mantine/core";
import { isFinished } from "@salt/api/model";
import type { ReactNode } from "react";
import { ProtectedTag } from "#approvals/protection.tsx";
import { DriftTag } from "#drift/drift.tsx";
import { useTickColumn } from "#rollouts/ticked-hosts.tsx";
import { MODE_LABELS, Status, STATUS_LOOKS } from "#runs/status.tsx";
import { useRole } from "#shell/session.ts";
import { formatMoment } from "#ui/format.ts";
import { ButtonLink, Link, RowLink } from "#ui/link.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Tag } from "#ui/tone.tsx";
import { HostActions } from "./host-actions.tsx";
import { type HostSummary, loginOf } from "./host.ts";
import { Tags } from "./tags.tsx";
import classes from "#runs/runs.module.css";

/** The oldest first. A dry run's is hollow. The host's page lists the same runs for the keyboard. */
function Ticks({ runs }: { runs: HostSummary["recentRuns"] }): ReactNode {
  return (
    <div className={classes.ticks}>
      {runs.toReversed().map(({ id, status, mode, createdAt }) => (
        <Link
          key={id}
          href={`/runs/${id}`}
          tabIndex={-1}
          className={classes.tick}
          data-tone={STATUS_LOOKS[status].tone}
          data-hollow={mode !== "apply" || undefined}
          title={`${MODE_LABELS[mode]}, ${status}, ${formatMoment(createdAt)}`}
        />
      ))}
    </div>
  );
}

export function LastResult({ host }: { host: HostSummary }): ReactNode {
  const run = host.recentRuns.find(
    ({ status, mode }) => (mode === "apply" && status !== "skipped") || !isFinished(status),
  );
  if (!run) return host.lastStatus ? <Status status={host.lastStatus} /> : <span className="dimmed">Never run</span>;
  return (
    <Group gap="0 8px">
      <RowLink href={`/runs/${run.id}`}>
        <Status status={run.status} />
      </RowLink>
      <span className="dimmed">
        <RelativeTime at={run.createdAt} />
      </span>
    </Group>
  );
}

const COLUMNS: Column<HostSummary>[] = [
  {
    title: "Host",
    cell: (host) => (
      <>
        <Group gap="0 6px">
          <RowLink href={`/hosts/${host.id}`}>{host.name}</RowLink>
          {host.pendingKey?.changed && <Tag tone="bad">Key changed</Tag>}
          <DriftTag host={host} />
          <ProtectedTag host={host} />
          <Box visibleFrom="sm">
            <Tags tags={host.tags} max={3} />
          </Box>
        </Group>
        <Box className="mono dimmed" fz={11} visibleFrom="sm">
          {loginOf(host)}
        </Box>
      </>
    ),
  },
  {
    title: "Configuration",
    from: "sm",
    cell: ({ configuration }) =>
      configuration ? (
        <RowLink href={`/configurations/${configuration.id}`}>{configuration.name}</RowLink>
      ) : (
        <span className="dimmed">None</span>
      ),
  },
  { title: "Last result", cell: (host) => <LastResult host={host} /> },
  { title: "Recent runs", from: "lg", cell: ({ recentRuns }) => <Ticks runs={recentRuns} /> },
  { title: "Salt", from: "lg", narrow: true, cell: ({ saltVersion }) => saltVersion },
];

const ACTIONS = actionsColumn<HostSummary>((host) =>
  host.keyTrusted ? (
    <HostActions host={host} />
  ) : (
    <Group justify="flex-end" pr={{ sm: 36 }}>
      <ButtonLink variant="default" href={`/hosts/${host.id}`}>
        Check its key
      </ButtonLink>
    </Group>
  ),
);

export function HostTable({ hosts, empty }: { hosts: readonly HostSummary[]; empty: ReactNode }): ReactNode {
  const tick = useTickColumn(hosts);
  const columns = useRole("operator") ? [tick, ...COLUMNS, ACTIONS] : COLUMNS;
  return <Table label="Hosts" rows={hosts} empty={empty} columns={columns} />;
}
