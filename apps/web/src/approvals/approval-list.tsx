"use client";

import { Group } from "@mantine/core";
import type { RouterInputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { Mark, optionsOf } from "#runs/status.tsx";
import { FilterSelect, NoMatch, useFilters } from "#ui/filters.tsx";
import { RowLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { APPROVAL_LOOKS, type ApprovalSummary, describeRequest } from "./approval.ts";

const COLUMNS: Column<ApprovalSummary>[] = [
  { title: "Status", narrow: true, cell: ({ status }) => <Mark look={APPROVAL_LOOKS[status]} /> },
  {
    title: "Request",
    cell: (request) => <RowLink href={`/approvals/${request.id}`}>{describeRequest(request)}</RowLink>,
  },
  { title: "Asked by", from: "sm", cell: ({ requesterName }) => requesterName },
  { title: "Decided by", from: "sm", cell: ({ deciderName }) => deciderName },
  { title: "Asked", narrow: true, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
];

const EMPTY = (
  <Empty icon={ShieldCheck} title="Nobody has asked for approval">
    Mark a host as protected in its settings. From then on, each run on it waits here for a second person.
  </Empty>
);

export function ApprovalList(): ReactNode {
  const filters = useFilters("status");
  const input = { ...filters.settled, cursor: useCursor() } as RouterInputs["approvals"]["list"];
  const query = useQuery(trpc.approvals.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const empty = filters.active ? <NoMatch noun="request" onClear={filters.clear} /> : EMPTY;
  return (
    <Page title="Approvals">
      <Group gap={8}>
        <FilterSelect label="Status" data={optionsOf(APPROVAL_LOOKS)} {...filters.bind("status")} />
      </Group>
      <Loaded query={query}>
        {({ items, nextCursor }) => (
          <>
            <Table label="Approvals" rows={items} columns={COLUMNS} empty={empty} />
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
