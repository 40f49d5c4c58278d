"use client";

import { Switch, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { CalendarClock, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { RolloutMark } from "#rollouts/status.tsx";
import { useRole } from "#shell/session.ts";
import { ButtonLink, RowLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { describeCron, describeHosts, type Schedule, SCHEDULE_MODES, setEnabled } from "./schedule.ts";

export function ScheduleSwitch({ schedule }: { schedule: Schedule }): ReactNode {
  const toggle = useAction((enabled: boolean) => setEnabled(schedule, enabled));
  return (
    <Switch
      aria-label={`${schedule.name} is on`}
      checked={schedule.enabled}
      disabled={!useRole("operator")}
      onChange={(event) => toggle.mutate(event.currentTarget.checked)}
    />
  );
}

function LastTime({ schedule: { lastProblem, lastRollout } }: { schedule: Schedule }): ReactNode {
  if (lastProblem) {
    return (
      <span className="toned" data-tone="warn">
        {lastProblem}
      </span>
    );
  }
  if (!lastRollout) return <span className="dimmed">Not yet</span>;
  return (
    <RowLink href={`/rollouts/${lastRollout.id}`}>
      <RolloutMark status={lastRollout.status} />
    </RowLink>
  );
}

const COLUMNS: Column<Schedule>[] = [
  { title: "On", narrow: true, cell: (schedule) => <ScheduleSwitch schedule={schedule} /> },
  {
    title: "Schedule",
    cell: ({ id, name, cron, timezone }) => (
      <>
        <RowLink href={`/schedules/${id}`}>{name}</RowLink>
        <Text size="xs" c="dimmed">
          {describeCron(cron)}, {timezone}
        </Text>
      </>
    ),
  },
  {
    title: "Does",
    from: "sm",
    cell: (schedule) => (
      <>
        {SCHEDULE_MODES[schedule.mode]}: {schedule.configuration.name}
        <Text size="xs" c="dimmed">
          On {describeHosts(schedule)}
        </Text>
      </>
    ),
  },
  { title: "Last time", cell: (schedule) => <LastTime schedule={schedule} /> },
  { title: "Next", from: "sm", narrow: true, cell: ({ nextAt }) => (nextAt ? <RelativeTime at={nextAt} /> : "Off") },
];

export function ScheduleList(): ReactNode {
  const operates = useRole("operator");
  const add = (
    <ButtonLink href="/schedules/new" leftSection={<Plus />}>
      New schedule
    </ButtonLink>
  );
  const empty = (
    <Empty icon={CalendarClock} title="No schedules yet">
      A schedule applies a configuration at set times, or checks which hosts have drifted from it.{" "}
      {operates ? "Add one with New schedule." : "An operator can add one."}
    </Empty>
  );
  return (
    <Page title="Schedules" actions={operates && add}>
      <Loaded query={useQuery(trpc.schedules.list.queryOptions())}>
        {(rows) => <Table label="Schedules" rows={rows} columns={COLUMNS} empty={empty} />}
      </Loaded>
    </Page>
  );
}
