"use client";

import { Button, Group, Menu, Paper, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { GitBranch, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, trpc } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { confirm, openDialog } from "#ui/form.tsx";
import { MoreMenu } from "#ui/icon-button.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { CommitTag } from "./commit.tsx";
import { SourceForm } from "./source-form.tsx";
import { type Source, sync } from "./source.ts";
import { Webhook } from "./webhook.tsx";

type Edit = (source: Source) => void;

function SourceActions({ source, onEdit }: { source: Source; onEdit: Edit }): ReactNode {
  const { id, name } = source;
  const syncNow = useAction(() => sync(id));
  const remove = (): void =>
    confirm({
      title: `Remove ${name}?`,
      body: "Configurations keep the files that they have from it, and get no newer ones.",
      action: "Remove",
      onConfirm: () => api.git.remove.mutate({ id }),
    });
  return (
    <Group gap={6} wrap="nowrap">
      <Button variant="default" loading={syncNow.isPending} onClick={() => syncNow.mutate()}>
        Sync
      </Button>
      <MoreMenu label={`Actions for ${name}`}>
        <Menu.Item onClick={() => onEdit(source)}>Change</Menu.Item>
        <Menu.Item onClick={() => openDialog(`Webhook of ${name}`, (close) => <Webhook id={id} close={close} />, "lg")}>
          Webhook
        </Menu.Item>
        <Menu.Item c="red" onClick={remove}>
          Remove
        </Menu.Item>
      </MoreMenu>
    </Group>
  );
}

const COLUMNS: Column<Source>[] = [
  {
    title: "Source",
    cell: ({ name, url, lastError }) => (
      <>
        <Text fw={500}>{name}</Text>
        <Text className="mono dimmed" fz={11} visibleFrom="sm">
          {url}
        </Text>
        <Text size="xs" c="red" className="verbatim">
          {lastError}
        </Text>
      </>
    ),
  },
  { title: "Follows", from: "sm", cell: ({ ref, folder }) => <code>{folder ? `${ref}:${folder}` : ref}</code> },
  {
    title: "Commit",
    narrow: true,
    cell: ({ commit }) => (commit ? <CommitTag commit={commit} /> : <span className="dimmed">None yet</span>),
  },
  { title: "Synced", from: "sm", narrow: true, cell: ({ syncedAt }) => syncedAt && <RelativeTime at={syncedAt} /> },
];

const EMPTY = (
  <Empty icon={GitBranch} title="No Git sources yet">
    A source follows a branch or tag, and serves as a layer of a configuration&apos;s states or pillar. Add one with New
    source.
  </Empty>
);

export function SourceList(): ReactNode {
  const query = useQuery(trpc.git.list.queryOptions());
  // The form opens a dialog of its own for a new credential, and would lose what is typed if it were a dialog too.
  const [editing, setEditing] = useState<{ source?: Source }>();
  const actions = actionsColumn<Source>((source) => (
    <SourceActions source={source} onEdit={() => setEditing({ source })} />
  ));
  const add = (
    <Button leftSection={<Plus />} onClick={() => setEditing({})}>
      New source
    </Button>
  );
  return (
    <Page title="Git sources" actions={query.data && !editing && add}>
      {editing && (
        <Paper
          component="section"
          aria-label={editing.source ? `Change ${editing.source.name}` : "New source"}
          withBorder
          p="md"
          maw={720}
        >
          <SourceForm key={editing.source?.id} source={editing.source} close={() => setEditing(undefined)} />
        </Paper>
      )}
      <Loaded query={query}>
        {(rows) => <Table label="Git sources" rows={rows} columns={[...COLUMNS, actions]} empty={EMPTY} />}
      </Loaded>
    </Page>
  );
}
