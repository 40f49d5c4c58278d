"use client";

import { Button, Group, Menu, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Bell, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { announce, complain, useAction } from "#api/use-action.ts";
import { Tags } from "#hosts/tags.tsx";
import { Mark, STATUS_LOOKS } from "#runs/status.tsx";
import { confirm } from "#ui/form.tsx";
import { MoreMenu } from "#ui/icon-button.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { openChannelDialog } from "./channel-form.tsx";
import { type Channel, EVENTS, KINDS } from "./channel.ts";

function LastMessage({ channel: { lastAt, lastError } }: { channel: Channel }): ReactNode {
  if (!lastAt) return <span className="dimmed">None yet</span>;
  return (
    <>
      <Group gap="0 8px">
        <Mark look={lastError ? STATUS_LOOKS.failed : { ...STATUS_LOOKS.succeeded, label: "Delivered" }} />
        <span className="dimmed">
          <RelativeTime at={lastAt} />
        </span>
      </Group>
      <Text size="xs" c="dimmed">
        {lastError}
      </Text>
    </>
  );
}

function ChannelActions({ channel }: { channel: Channel }): ReactNode {
  const { id, name } = channel;
  const test = useAction(async () => {
    const { error } = await api.notifications.test.mutate({ id });
    if (error) complain(`The test did not reach ${name}: ${error}`);
    else announce(`${name} took the test message`);
  });
  const remove = (): void =>
    confirm({
      title: `Remove ${name}?`,
      body: "Nothing more is sent to it, and its address and secrets are erased.",
      action: "Remove",
      onConfirm: () => api.notifications.remove.mutate({ id }),
    });
  return (
    <Group gap={6} wrap="nowrap">
      <Button variant="default" loading={test.isPending} onClick={() => test.mutate()}>
        Test
      </Button>
      <MoreMenu label={`Actions for ${name}`}>
        <Menu.Item onClick={() => openChannelDialog(channel)}>Change</Menu.Item>
        <Menu.Item c="red" onClick={remove}>
          Remove
        </Menu.Item>
      </MoreMenu>
    </Group>
  );
}

const COLUMNS: Column<Channel>[] = [
  {
    title: "Channel",
    cell: ({ name, target }) => (
      <>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed">
          {KINDS[target.kind]} to {target.kind === "email" ? target.to.join(", ") : target.origin}
        </Text>
      </>
    ),
  },
  {
    title: "Tells of",
    from: "sm",
    cell: ({ events }) => (events.length > 0 ? <Tags tags={events.map((event) => EVENTS[event])} /> : "Nothing"),
  },
  { title: "Last message", cell: (channel) => <LastMessage channel={channel} /> },
  actionsColumn((channel) => <ChannelActions channel={channel} />),
];

const EMPTY = (
  <Empty icon={Bell} title="Nobody is notified yet">
    A channel tells a webhook, Slack or a mailbox of failures, drift and waiting approvals. Add one with New channel.
  </Empty>
);

export function ChannelList(): ReactNode {
  const query = useQuery(trpc.notifications.list.queryOptions());
  const add = (
    <Button leftSection={<Plus />} onClick={() => openChannelDialog()}>
      New channel
    </Button>
  );
  return (
    <Page title="Notifications" actions={query.data && add}>
      <Loaded query={query}>{(rows) => <Table label="Channels" rows={rows} columns={COLUMNS} empty={EMPTY} />}</Loaded>
    </Page>
  );
}
