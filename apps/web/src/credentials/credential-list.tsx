"use client";

import { Button, Group, Menu } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { useRole } from "#shell/session.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { confirm } from "#ui/form.tsx";
import { formatNumber } from "#ui/format.ts";
import { MoreMenu } from "#ui/icon-button.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Tag } from "#ui/tone.tsx";
import { openCredentialDialog } from "./credential-dialog.tsx";
import { type Credential, PARTS } from "./credential-fields.tsx";

const COLUMNS: Column<Credential>[] = [
  { title: "Name", cell: ({ name }) => <span style={{ fontWeight: 500 }}>{name}</span> },
  {
    title: "Holds",
    cell: ({ parts }) => (
      <Group gap={4}>
        {parts.map((part) => (
          <Tag key={part}>{PARTS[part].label}</Tag>
        ))}
      </Group>
    ),
  },
  {
    title: "Key",
    from: "lg",
    cell: ({ key }) => key && <code className="dimmed">{`${key.type} ${key.fingerprint}`}</code>,
  },
  { title: "Hosts", narrow: true, cell: ({ hostCount }) => formatNumber(hostCount) },
  { title: "Changed", from: "sm", narrow: true, cell: ({ updatedAt }) => <RelativeTime at={updatedAt} /> },
];

const ACTIONS = actionsColumn<Credential>((credential) => {
  const remove = (): void =>
    confirm({
      title: `Remove ${credential.name}?`,
      body: "Its key and passwords are erased from the console.",
      action: "Remove",
      onConfirm: () => api.credentials.remove.mutate({ id: credential.id }),
    });
  return (
    <MoreMenu label={`Actions for ${credential.name}`}>
      <Menu.Item onClick={() => openCredentialDialog({ credential })}>Change</Menu.Item>
      <Menu.Item c="red" onClick={remove}>
        Remove
      </Menu.Item>
    </MoreMenu>
  );
});

const EMPTY = (
  <Empty icon={KeyRound} title="No credentials yet">
    A credential is the key or password that logs in to a host. Add one here, or along with a host.
  </Empty>
);

export function CredentialList(): ReactNode {
  const credentials = useQuery(trpc.credentials.list.queryOptions());
  const columns = [...COLUMNS, useRole("admin") && ACTIONS];
  const add = (
    <Button leftSection={<Plus />} onClick={() => openCredentialDialog()}>
      New credential
    </Button>
  );
  return (
    <Page title="Credentials" actions={add}>
      <Loaded query={credentials}>
        {(all) => (
          <FirstOf items={all} noun="credential">
            {(rows) => <Table label="Credentials" rows={rows} columns={columns} empty={EMPTY} />}
          </FirstOf>
        )}
      </Loaded>
    </Page>
  );
}
