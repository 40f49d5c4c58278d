"use client";

import { Box, Button, Group } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { apiUrl, trpc } from "#api/client.ts";
import { optionsOf } from "#runs/status.tsx";
import { DateFilter, dayRange, FilterSelect, NoMatch, SearchInput, useFilters } from "#ui/filters.tsx";
import { asSentence } from "#ui/form.tsx";
import { RowLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { MemberFilter } from "./member-filter.tsx";

type AuditEvent = RouterOutputs["audit"]["list"]["items"][number];

const SUBJECTS = optionsOf({
  account: "Sign-ins and accounts",
  approval: "Approvals",
  bundle: "Bundles",
  configuration: "Configurations",
  credential: "Credentials",
  git: "Git sources",
  host: "Hosts",
  invitation: "Invitations",
  member: "Members",
  notification: "Notifications",
  rollout: "Rollouts",
  run: "Runs",
  schedule: "Schedules",
  share: "Shares",
  team: "Team",
  token: "API tokens",
});
const PAGES: Record<string, string> = {
  configuration: "configurations",
  share: "configurations",
  host: "hosts",
  approval: "approvals",
  rollout: "rollouts",
  schedule: "schedules",
  run: "runs",
};

function Target({ event: { action, targetId, targetName } }: { event: AuditEvent }): ReactNode {
  const page = PAGES[action.split(".")[0] ?? ""];
  return page && targetId && !action.endsWith(".removed") ? (
    <RowLink href={`/${page}/${targetId}`}>{targetName}</RowLink>
  ) : (
    targetName
  );
}

function describeDetails({ details }: AuditEvent): string {
  return Object.entries(details)
    .map(([name, value]) => [name, [value ?? "none"].flat().join(", ")])
    .filter(([, value]) => value !== "")
    .map((pair) => pair.join(": "))
    .join(" · ");
}

const COLUMNS: Column<AuditEvent>[] = [
  { title: "When", narrow: true, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
  { title: "Who", cell: ({ actorName }) => <span style={{ overflowWrap: "break-word" }}>{actorName}</span> },
  {
    title: "What",
    cell: (event) => (
      <>
        {asSentence(event.action.replaceAll(/[._]/g, " "))}
        {event.targetName && ": "}
        <Target event={event} />
        <Box fz="xs" c="dimmed">
          {describeDetails(event)}
        </Box>
      </>
    ),
  },
  { title: "From", from: "sm", narrow: true, cell: ({ address }) => <code className="dimmed">{address}</code> },
];

export function AuditLog(): ReactNode {
  const filters = useFilters("search", "actorId", "action", "from", "to");
  const filter = { ...filters.settled, ...dayRange(filters.settled) };
  const events = useQuery(
    trpc.audit.list.queryOptions({ ...filter, cursor: useCursor() }, { placeholderData: keepPreviousData }),
  );
  const download = events.data && (
    <Button component="a" variant="default" download href={apiUrl("audit.csv", filter)} leftSection={<Download />}>
      Export CSV
    </Button>
  );
  return (
    <Page title="Audit log" actions={download}>
      <Group gap={8}>
        <SearchInput label="Search by name" maxLength={200} {...filters.bind("search")} />
        <MemberFilter {...filters.bind("actorId")} />
        <FilterSelect label="Subject" data={SUBJECTS} {...filters.bind("action")} />
        <DateFilter label="From" {...filters.bind("from")} />
        <DateFilter label="To" {...filters.bind("to")} />
      </Group>
      <Loaded query={events}>
        {({ items, nextCursor }) => (
          <>
            <Table
              label="Audit log"
              rows={items}
              columns={COLUMNS}
              empty={<NoMatch noun="event" onClear={filters.clear} />}
            />
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
