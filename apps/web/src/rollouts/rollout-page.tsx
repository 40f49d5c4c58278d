"use client";

import { Button, Stack, UnstyledButton } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { ApprovalNotice } from "#approvals/approval-notice.tsx";
import { describeOptions, VersionLink } from "#runs/run-facts.tsx";
import { Mark, ModeTag, STATUS_LOOKS } from "#runs/status.tsx";
import { Located } from "#shell/located.tsx";
import { useRole } from "#shell/session.ts";
import { Facts } from "#ui/facts.tsx";
import { NoMatch, SearchInput, useFilters } from "#ui/filters.tsx";
import { asSentence } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { RowLink } from "#ui/link.tsx";
import { Page } from "#ui/page.tsx";
import { Duration, RelativeTime } from "#ui/time.tsx";
import { Notice } from "#ui/tone.tsx";
import { UnservedPools } from "#workers/unserved-pools.tsx";
import { Grid } from "./grid.tsx";
import { Groups } from "./groups.tsx";
import { describeStrategy } from "./plan.ts";
import { RolloutActions } from "./rollout-actions.tsx";
import { describeCount, presentStatuses, ProgressBar, type Rollout, RolloutMark } from "./status.tsx";
import { useOptions } from "./use-options.ts";
import classes from "./rollouts.module.css";

function Standing({ rollout: { status, strategy, runs, counts } }: { rollout: Rollout }): ReactNode {
  if (status === "paused") {
    return <Notice tone="warn">Paused. Runs that had started go on to their end, and no other starts.</Notice>;
  }
  if (status !== "stopped") return null;
  const inCanary =
    strategy.canary > 0 && runs.some((run) => run.batch === 0 && ["failed", "lost"].includes(run.status));
  return (
    <Notice tone="bad">
      {inCanary ? "A canary failed" : "More hosts failed than were allowed to"}, so{" "}
      {plural(counts.skipped ?? 0, "host was", "hosts were")} skipped. Nothing is retried unless you ask.
    </Notice>
  );
}

function RolloutFacts({ rollout }: { rollout: Rollout }): ReactNode {
  const { actor, scheduleId, createdAt, finishedAt } = rollout;
  return (
    <Facts
      facts={{
        Configuration: <VersionLink run={rollout} />,
        Options: describeOptions(useOptions(rollout) ?? {}),
        Pace: asSentence(describeStrategy(rollout.strategy)),
        Started: (
          <>
            <RelativeTime at={createdAt} /> by{" "}
            {scheduleId ? <RowLink href={`/schedules/${scheduleId}`}>{actor.name}</RowLink> : actor.name}
          </>
        ),
        Duration: <Duration from={createdAt} to={finishedAt} />,
      }}
    />
  );
}

function RolloutView({ rollout }: { rollout: Rollout }): ReactNode {
  const { configuration, hostCount, counts, approvalId } = rollout;
  const operates = useRole("operator");
  const filters = useFilters("search", "status", "group");
  const { search = "", status, group } = filters.settled;
  const shown = rollout.runs.filter(
    (run) =>
      run.hostName.toLowerCase().includes(search.toLowerCase()) &&
      (!status || run.status === status) &&
      (!group || run.group === group),
  );
  return (
    <Page
      parent={{ label: "Rollouts", href: "/rollouts" }}
      title={`${configuration.name} on ${plural(hostCount, "host")}`}
      badges={
        <>
          <ModeTag mode={rollout.mode} />
          <output aria-label="Status">
            <RolloutMark status={rollout.status} />
          </output>
        </>
      }
      actions={operates && <RolloutActions rollout={rollout} />}
    >
      {approvalId && <ApprovalNotice id={approvalId} />}
      <Standing rollout={rollout} />
      {counts.queued && <UnservedPools />}
      <div className="panel">
        <RolloutFacts rollout={rollout} />
        <Stack gap={6} px={12} pb={8}>
          <ProgressBar rollout={rollout} />
          <fieldset className={classes.tally} aria-label="Hosts by status">
            {presentStatuses(counts).map((one) => (
              <UnstyledButton
                key={one}
                aria-pressed={one === status}
                onClick={() => filters.bind("status").onChange(one === status ? null : one)}
              >
                <Mark look={{ ...STATUS_LOOKS[one], label: describeCount(counts, one) }} />
              </UnstyledButton>
            ))}
          </fieldset>
        </Stack>
      </div>
      <div className={classes.columns}>
        <section className="panel" aria-label="Hosts">
          <div className="toolbar" style={{ paddingBlock: 3 }}>
            <SearchInput label="Find a host" {...filters.bind("search")} />
            {filters.active && (
              <Button variant="default" onClick={filters.clear}>
                Show all {plural(hostCount, "host")}
              </Button>
            )}
          </div>
          {shown.length > 0 ? (
            <Grid rollout={rollout} shown={new Set(shown)} />
          ) : (
            <NoMatch noun="host" onClear={filters.clear} />
          )}
        </section>
        <Groups rollout={rollout} {...filters.bind("group")} />
      </div>
    </Page>
  );
}

export function RolloutPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Located id={id} query={useQuery(trpc.rollouts.get.queryOptions({ id }))}>
      {(rollout) => <RolloutView key={id} rollout={rollout} />}
    </Located>
  );
}
