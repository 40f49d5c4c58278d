"use client";

import { Group } from "@mantine/core";
import { History as HistoryIcon } from "lucide-react";
import type { ReactNode } from "react";
import { MemberFilter } from "#settings/member-filter.tsx";
import { useRole } from "#shell/session.ts";
import { asFilter, DateFilter, dayRange, FilterSelect, NoMatch, SearchInput, useFilters } from "#ui/filters.tsx";
import { ButtonLink } from "#ui/link.tsx";
import { Empty } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { type RunFilter, RunList } from "./run-list.tsx";
import { MODE_LABELS, optionsOf, STATUS_LOOKS } from "./status.tsx";

export function History(): ReactNode {
  const filters = useFilters("search", "hostId", "configurationId", "actorId", "status", "mode", "from", "to");
  const searches = useRole("operator");
  const empty = filters.active ? (
    <NoMatch noun="run" onClear={filters.clear} />
  ) : (
    <Empty icon={HistoryIcon} title="No runs yet" action={<ButtonLink href="/hosts">Go to the hosts</ButtonLink>}>
      Each run is kept here, with its log. Start one with Run on a host&apos;s row.
    </Empty>
  );
  return (
    <Page
      title="History"
      actions={
        searches && (
          <SearchInput
            label="Search logs and state ids"
            w={320}
            maw="100%"
            flex="none"
            maxLength={200}
            {...filters.bind("search")}
          />
        )
      }
    >
      <Group gap={8}>
        <RemoteSelect of="hosts" {...asFilter("Host")} {...filters.bind("hostId")} />
        <RemoteSelect of="configurations" {...asFilter("Configuration")} {...filters.bind("configurationId")} />
        <MemberFilter {...filters.bind("actorId")} />
        <FilterSelect label="Result" data={optionsOf(STATUS_LOOKS)} {...filters.bind("status")} />
        <FilterSelect label="Kind" data={optionsOf(MODE_LABELS)} {...filters.bind("mode")} />
        <DateFilter label="From" {...filters.bind("from")} />
        <DateFilter label="To" {...filters.bind("to")} />
      </Group>
      <RunList filter={{ ...filters.settled, ...dayRange(filters.settled) } as RunFilter} empty={empty} />
    </Page>
  );
}
