"use client";

import { Group, Text } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileCog, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { Incoming } from "#sharing/incoming.tsx";
import { useRole } from "#shell/session.ts";
import { NoMatch, SearchInput, useFilters } from "#ui/filters.tsx";
import { plural } from "#ui/format.ts";
import { ButtonLink, RowLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Tag } from "#ui/tone.tsx";

const COLUMNS: Column<RouterOutputs["configurations"]["list"]["items"][number]>[] = [
  {
    title: "Name",
    cell: ({ id, name, description, upstream }) => (
      <>
        <Group gap="0 6px">
          <RowLink href={`/configurations/${id}`}>{name}</RowLink>
          {upstream && <Tag>from {upstream.teamName}</Tag>}
        </Group>
        <Text size="xs" c="dimmed" lineClamp={1}>
          {description}
        </Text>
      </>
    ),
  },
  { title: "Version", narrow: true, cell: ({ latest }) => `v${latest}` },
  {
    title: "Used by",
    narrow: true,
    cell: ({ id, hostCount }) => <RowLink href={`/hosts?configurationId=${id}`}>{plural(hostCount, "host")}</RowLink>,
  },
  { title: "Changed", from: "sm", narrow: true, cell: ({ updatedAt }) => <RelativeTime at={updatedAt} /> },
];

export function ConfigurationList(): ReactNode {
  const filters = useFilters("search");
  const input = { ...filters.settled, cursor: useCursor() };
  const configurations = useQuery(trpc.configurations.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const operates = useRole("operator");
  const add = operates && (
    <ButtonLink href="/configurations/new" leftSection={<Plus />}>
      New configuration
    </ButtonLink>
  );
  const empty = filters.active ? (
    <NoMatch noun="configuration" onClear={filters.clear} />
  ) : (
    <Empty icon={FileCog} title="No configurations yet">
      A configuration is a state tree, its pillar and the arguments to apply them with.{" "}
      {operates ? "Upload yours with New configuration." : "An operator can add one."}
    </Empty>
  );
  return (
    <Page title="Configurations" actions={add}>
      <Group>
        <SearchInput label="Search by name" maxLength={200} {...filters.bind("search")} />
      </Group>
      <Loaded query={configurations}>
        {({ items, nextCursor }) => (
          <>
            <Table label="Configurations" rows={items} columns={COLUMNS} empty={empty} />
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
      {operates && <Incoming />}
    </Page>
  );
}
