"use client";

import { Group, SimpleGrid, Text } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { Activity, LayoutDashboard } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { describeRequest } from "#approvals/approval.ts";
import { CorrectButton, describeDrift } from "#drift/drift.tsx";
import { LastResult } from "#hosts/host-table.tsx";
import { RolloutLink } from "#rollouts/rollout-list.tsx";
import { ProgressBar, RolloutMark } from "#rollouts/status.tsx";
import { ModeTag, OUTCOME_LOOKS, STATUS_LOOKS } from "#runs/status.tsx";
import { useRole } from "#shell/session.ts";
import { formatNumber, plural } from "#ui/format.ts";
import { ButtonLink, RowLink, TextLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Duration, RelativeTime } from "#ui/time.tsx";
import { UnservedPools } from "#workers/unserved-pools.tsx";
import { Card } from "./card.tsx";
import { ResultsChart } from "./results-chart.tsx";

type Overview = RouterOutputs["overview"]["get"];

function Failing({ failing }: Overview): ReactNode {
  const rows = failing.items.map((host) => ({
    id: host.id,
    main: (
      <>
        <RowLink href={`/hosts/${host.id}`}>{host.name}</RowLink>{" "}
        <span className="dimmed">{host.configuration?.name}</span>
      </>
    ),
    aside: <LastResult host={host} />,
  }));
  return (
    <Card
      title="Failing"
      look={STATUS_LOOKS.failed}
      count={failing.count}
      href="/hosts?status=failing"
      empty="No host's last run failed."
      rows={rows}
    />
  );
}

function Drifted({ drifted }: Overview): ReactNode {
  const rows = drifted.items.flatMap((host) =>
    host.drift.map((drift) => ({
      id: drift.runId,
      main: (
        <>
          <RowLink href={`/hosts/${host.id}`}>{host.name}</RowLink>{" "}
          <span className="dimmed">{describeDrift(drift)}</span>
        </>
      ),
      aside: <CorrectButton host={host} drift={drift} variant="default" />,
    })),
  );
  const empty = (
    <>
      No drift is known. A <TextLink href="/schedules">schedule</TextLink> can check for it.
    </>
  );
  return (
    <Card
      title="Drifted"
      look={OUTCOME_LOOKS.pending}
      count={drifted.count}
      href="/hosts?drift=drifted"
      empty={empty}
      rows={rows}
    />
  );
}

function Running({ running, rollouts, queuedCount }: Overview): ReactNode {
  const rolloutRows = rollouts.items.map((rollout) => ({
    id: rollout.id,
    main: <RolloutLink rollout={rollout} />,
    aside: (
      <Group gap={8}>
        <div style={{ width: 70 }}>
          <ProgressBar rollout={rollout} />
        </div>
        <RolloutMark status={rollout.status} />
      </Group>
    ),
  }));
  const runRows = running.items.map(({ id, host, configuration, mode, startedAt }) => ({
    id,
    main: (
      <>
        <RowLink href={`/runs/${id}`}>{host.name}</RowLink> <span className="dimmed">{configuration?.name}</span>{" "}
        <ModeTag mode={mode} />
      </>
    ),
    aside: startedAt && <Duration from={startedAt} />,
  }));
  return (
    <Card
      title="Running"
      look={{ ...STATUS_LOOKS.running, icon: Activity }}
      count={running.count}
      href={running.count > 0 ? "/runs?status=running" : "/rollouts"}
      note={queuedCount > 0 && `and ${formatNumber(queuedCount)} queued`}
      empty="Nothing is running."
      rows={[...rolloutRows, ...runRows]}
    />
  );
}

function Waiting({ approvals }: Overview): ReactNode {
  const rows = approvals.items.map((request) => ({
    id: request.id,
    main: <RowLink href={`/approvals/${request.id}`}>{describeRequest(request)}</RowLink>,
    aside: (
      <span className="dimmed">
        {request.requesterName}, <RelativeTime at={request.createdAt} />
      </span>
    ),
  }));
  return (
    <Card
      title="Waiting for approval"
      look={STATUS_LOOKS.awaiting_approval}
      count={approvals.count}
      href="/approvals?status=pending"
      empty="Nothing waits for a second person."
      rows={rows}
    />
  );
}

function NoHosts(): ReactNode {
  const add = useRole("operator") && <ButtonLink href="/hosts/new">New host</ButtonLink>;
  return (
    <div className="panel">
      <Empty icon={LayoutDashboard} title="No hosts yet" action={add}>
        Once the team has hosts, this page shows which are failing, drifted, running or waiting for approval.
      </Empty>
    </div>
  );
}

export function OverviewPage(): ReactNode {
  const query = useQuery(
    trpc.overview.get.queryOptions({ timezone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
  );
  return (
    <Page title="Overview" badges={query.data && <Text c="dimmed">{plural(query.data.hostCount, "host")}</Text>}>
      <Loaded query={query}>
        {(overview) =>
          overview.hostCount === 0 ? (
            <NoHosts />
          ) : (
            <>
              {overview.queuedCount > 0 && <UnservedPools />}
              <SimpleGrid cols={{ base: 1, md: 2 }} spacing={14}>
                <Failing {...overview} />
                <Drifted {...overview} />
                <Running {...overview} />
                <Waiting {...overview} />
              </SimpleGrid>
              <ResultsChart days={overview.days} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
