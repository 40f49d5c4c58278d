"use client";

import { Button, Group, Menu, Paper, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { GitBranch, Plus } from "lucide-react";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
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

function SourceActions({ source, onEdit }: { source: Source; onEdit: () => void }): ReactNode {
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
        <Menu.Item onClick={onEdit}>Change</Menu.Item>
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
  // The form opens a dialog for a new credential, and would lose what is typed if it were a dialog too.
  const [editing, setEditing] = useQueryState("edit");
  const edited = query.data?.find(({ id }) => id === editing);
  const showsForm = editing === "new" || edited !== undefined;
  const actions = actionsColumn<Source>((source) => (
    <SourceActions source={source} onEdit={() => void setEditing(source.id)} />
  ));
  const add = (
    <Button leftSection={<Plus />} onClick={() => void setEditing("new")}>
      New source
    </Button>
  );
  return (
    <Page title="Git sources" actions={query.data && !showsForm && add}>
      <Loaded query={query}>
        {(rows) => (
          <>
            {showsForm && (
              <Paper withBorder p="md" maw={720}>
                <Title order={2} mb="sm">
                  {edited ? `Change ${edited.name}` : "New source"}
                </Title>
                <SourceForm key={editing} source={edited} close={() => void setEditing(null)} />
              </Paper>
            )}
            {(rows.length > 0 || !showsForm) && (
              <Table label="Git sources" rows={rows} columns={[...COLUMNS, actions]} empty={EMPTY} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
