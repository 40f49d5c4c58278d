"use client";

import { Button, Menu } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { CalendarClock, Play } from "lucide-react";
import { useParams, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { announce, useAction } from "#api/use-action.ts";
import { describeStrategy } from "#rollouts/plan.ts";
import { RolloutTable } from "#rollouts/rollout-list.tsx";
import { useRole } from "#shell/session.ts";
import { Facts } from "#ui/facts.tsx";
import { asSentence, confirm } from "#ui/form.tsx";
import { MoreMenu } from "#ui/icon-button.tsx";
import { RowLink, TextLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Notice } from "#ui/tone.tsx";
import { ScheduleForm } from "./schedule-form.tsx";
import { ScheduleSwitch } from "./schedule-list.tsx";
import { describeCron, describeHosts, type Schedule, SCHEDULE_MODES } from "./schedule.ts";

const NO_ROLLOUTS = (
  <Empty icon={CalendarClock} title="It has not run yet">
    Each of its times starts a rollout, which is listed here.
  </Empty>
);

const MISSING = (
  <Empty icon={CalendarClock} title="This team has no such schedule">
    It may have been removed, or belong to another team. See this team&apos;s{" "}
    <TextLink href="/schedules">schedules</TextLink>.
  </Empty>
);

function ScheduleActions({ schedule: { id, name } }: { schedule: Schedule }): ReactNode {
  const router = useRouter();
  const runNow = useAction(() => api.schedules.runNow.mutate({ id }));
  const remove = (): void =>
    confirm({
      title: `Remove ${name}?`,
      body: "Its rollouts stay in the history, and one that is under way goes on.",
      action: "Remove",
      onConfirm: () => api.schedules.remove.mutate({ id }).then(() => router.push("/schedules")),
    });
  return (
    <>
      <Button variant="default" leftSection={<Play />} loading={runNow.isPending} onClick={() => runNow.mutate()}>
        Run now
      </Button>
      <MoreMenu label={`Actions for ${name}`}>
        <Menu.Item c="red" onClick={remove}>
          Remove schedule
        </Menu.Item>
      </MoreMenu>
    </>
  );
}

function ScheduleView({ schedule }: { schedule: Schedule }): ReactNode {
  const { id, name, configuration, nextAt, lastProblem } = schedule;
  const operates = useRole("operator");
  const settings = (
    <ScheduleForm
      schedule={schedule}
      onSave={(input) => api.schedules.update.mutate({ id, ...input }).then(() => announce("Saved the schedule"))}
    />
  );
  return (
    <Page
      title={name}
      parent={{ label: "Schedules", href: "/schedules" }}
      badges={<ScheduleSwitch schedule={schedule} />}
      actions={operates && <ScheduleActions schedule={schedule} />}
    >
      {lastProblem && (
        <Notice tone="warn" title="Its last time started nothing">
          {lastProblem}
        </Notice>
      )}
      <div className="panel">
        <Facts
          facts={{
            When: `${describeCron(schedule.cron)}, ${schedule.timezone}`,
            Next: nextAt ? <RelativeTime at={nextAt} /> : "Switched off",
            Does: SCHEDULE_MODES[schedule.mode],
            Configuration: <RowLink href={`/configurations/${configuration.id}`}>{configuration.name}</RowLink>,
            On: asSentence(describeHosts(schedule)),
            Pace: asSentence(describeStrategy(schedule.strategy)),
          }}
        />
      </div>
      <Tabs
        tabs={[
          {
            id: "rollouts",
            label: "Rollouts",
            content: <RolloutTable filter={{ scheduleId: id }} empty={NO_ROLLOUTS} />,
          },
          operates && { id: "settings", label: "Settings", content: settings },
        ]}
      />
    </Page>
  );
}

export function SchedulePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useQuery(trpc.schedules.list.queryOptions())}>
      {(schedules) => {
        const schedule = schedules.find((one) => one.id === id);
        return schedule ? <ScheduleView key={id} schedule={schedule} /> : MISSING;
      }}
    </Loaded>
  );
}
