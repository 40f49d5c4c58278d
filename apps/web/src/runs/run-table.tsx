import { Box, Checkbox, Group } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import type { ReactNode } from "react";
import { formatMoment } from "#ui/format.ts";
import { RowLink } from "#ui/link.tsx";
import { Table } from "#ui/table.tsx";
import { Duration, RelativeTime } from "#ui/time.tsx";
import { VersionLink } from "./run-facts.tsx";
import { Counts, ModeTag, Status } from "./status.tsx";

export type RunSummary = RouterOutputs["runs"]["list"]["items"][number];

interface RunTableProps {
  runs: readonly RunSummary[];
  empty?: ReactNode;
  /** What to search each run's log for when it is opened. */
  find?: string;
  /** They are all of the host whose page this is. */
  ofOneHost?: boolean;
  picking?: { picked: readonly string[]; onToggle: (id: string) => void };
}

export function RunTable({ runs, empty, find, ofOneHost, picking }: RunTableProps): ReactNode {
  const hrefOf = ({ id }: RunSummary): string => `/runs/${id}${find ? `?${new URLSearchParams({ find })}` : ""}`;
  return (
    <Table
      label="Runs"
      rows={runs}
      empty={empty}
      columns={[
        picking !== undefined && {
          title: "Compare",
          header: null,
          narrow: true,
          cell: ({ id, host, createdAt }) => (
            <Checkbox
              aria-label={`Compare the run on ${host.name} of ${formatMoment(createdAt)}`}
              checked={picking.picked.includes(id)}
              onChange={() => picking.onToggle(id)}
            />
          ),
        },
        {
          title: "Result",
          narrow: true,
          cell: (run) => (
            <RowLink href={hrefOf(run)}>
              <Status status={run.status} />
            </RowLink>
          ),
        },
        {
          title: ofOneHost ? "Configuration" : "Host",
          cell: (run) => (
            <Group gap="0 6px">
              {ofOneHost ? <VersionLink run={run} /> : <RowLink href={hrefOf(run)}>{run.host.name}</RowLink>}
              <ModeTag mode={run.mode} />
              <Box hiddenFrom="sm" w="100%" fz="xs" c="dimmed">
                {!ofOneHost && run.configuration && `${run.configuration.name} v${run.version?.number}, `}
                {run.actor.name}
              </Box>
            </Group>
          ),
        },
        !ofOneHost && { title: "Configuration", from: "sm", cell: (run) => <VersionLink run={run} /> },
        { title: "States", from: "lg", cell: ({ counts }) => <Counts counts={counts} brief /> },
        { title: "By", from: "sm", cell: ({ actor }) => actor.name },
        { title: "Started", narrow: true, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
        {
          title: "Duration",
          from: "sm",
          narrow: true,
          cell: ({ startedAt, finishedAt }) => startedAt && <Duration from={startedAt} to={finishedAt} />,
        },
      ]}
    />
  );
}
