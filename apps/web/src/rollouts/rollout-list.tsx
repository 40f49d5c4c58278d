"use client";

import { Group } from "@mantine/core";
import type { RouterInputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Layers, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { ModeTag, optionsOf } from "#runs/status.tsx";
import { useRole } from "#shell/session.ts";
import { asFilter, FilterSelect, NoMatch, useFilters } from "#ui/filters.tsx";
import { plural } from "#ui/format.ts";
import { ButtonLink, RowLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Progress, ROLLOUT_LOOKS, RolloutMark, type RolloutSummary } from "./status.tsx";

export function RolloutLink({ rollout }: { rollout: RolloutSummary }): ReactNode {
  const { id, configuration, version, hostCount, mode } = rollout;
  return (
    <Group gap="0 6px">
      <RowLink href={`/rollouts/${id}`}>
        {configuration.name} v{version.number} <span className="dimmed">on {plural(hostCount, "host")}</span>
      </RowLink>
      <ModeTag mode={mode} />
    </Group>
  );
}

const COLUMNS: Column<RolloutSummary>[] = [
  { title: "Status", narrow: true, cell: ({ status }) => <RolloutMark status={status} /> },
  { title: "Rollout", cell: (rollout) => <RolloutLink rollout={rollout} /> },
  { title: "Hosts", from: "sm", cell: (rollout) => <Progress rollout={rollout} /> },
  { title: "By", from: "lg", cell: ({ actor }) => actor.name },
  { title: "Started", narrow: true, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
];

type Filter = Exclude<RouterInputs["rollouts"]["list"], void>;

export function RolloutTable({ filter, empty }: { filter: Filter; empty: ReactNode }): ReactNode {
  const input = { ...filter, cursor: useCursor() };
  return (
    <Loaded query={useQuery(trpc.rollouts.list.queryOptions(input, { placeholderData: keepPreviousData }))}>
      {({ items, nextCursor }) => (
        <>
          <Table label="Rollouts" rows={items} columns={COLUMNS} empty={empty} />
          <Pager next={nextCursor} />
        </>
      )}
    </Loaded>
  );
}

export function RolloutList(): ReactNode {
  const filters = useFilters("configurationId", "status");
  const operates = useRole("operator");
  const add = (
    <ButtonLink href="/rollouts/new" leftSection={<Plus />}>
      New rollout
    </ButtonLink>
  );
  const empty = filters.active ? (
    <NoMatch noun="rollout" onClear={filters.clear} />
  ) : (
    <Empty icon={Layers} title="No rollouts yet">
      A rollout runs one configuration over many hosts, a canary first and then in batches.{" "}
      {operates ? "Start one with New rollout, or by ticking hosts." : "An operator can start one."}
    </Empty>
  );
  return (
    <Page title="Rollouts" actions={operates && add}>
      <Group gap={8}>
        <RemoteSelect of="configurations" {...asFilter("Configuration")} {...filters.bind("configurationId")} />
        <FilterSelect label="Status" data={optionsOf(ROLLOUT_LOOKS)} {...filters.bind("status")} />
      </Group>
      <RolloutTable filter={filters.settled as Filter} empty={empty} />
    </Page>
  );
}
