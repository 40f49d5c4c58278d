import { Group, NativeSelect, Stack, Text, Title } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { api, IMMUTABLE, trpc } from "#api/client.ts";
import { useRole } from "#shell/session.ts";
import { ButtonLink, TextLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { actionsColumn, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Tag } from "#ui/tone.tsx";
import { Comparison } from "./comparison.tsx";
import type { Configuration } from "./draft.ts";
import { Restore } from "./restore.tsx";

type Version = Configuration["version"];

const CHOSEN = { version: parseAsString, against: parseAsString };

function VersionChanges({ configuration, version }: { configuration: Configuration; version: Version }): ReactNode {
  const [{ against }, choose] = useQueryStates(CHOSEN);
  const earlier = useQuery(
    trpc.versions.list.queryOptions({ configurationId: configuration.id, cursor: String(version.number) }),
  );
  const others = [
    ...(version.id === configuration.version.id ? [] : [configuration.version]),
    ...(earlier.data?.items ?? []),
  ];
  const pair = { from: against ?? earlier.data?.items[0]?.id, to: version.id };
  const changes = useQuery(trpc.versions.compare.queryOptions(pair, { ...IMMUTABLE, enabled: !earlier.isPending }));
  return (
    <>
      <Group justify="space-between">
        <Stack gap={2}>
          <Title order={2}>Version {version.number}</Title>
          <Text c="dimmed">
            {version.authorName}, <RelativeTime at={version.createdAt} />
            {version.note && `: ${version.note}`}
          </Text>
        </Stack>
        <Group gap={8}>
          {pair.from && (
            <NativeSelect
              aria-label="Compared with"
              size="xs"
              data={others.map(({ id, number }) => ({ value: id, label: `Compared with version ${number}` }))}
              value={pair.from}
              onChange={(event) => void choose({ against: event.currentTarget.value })}
            />
          )}
          <Restore configuration={configuration} version={version} />
          <ButtonLink variant="default" href="?tab=versions">
            All versions
          </ButtonLink>
        </Group>
      </Group>
      <Loaded query={changes}>
        {(data) => (
          <Comparison
            id={`${pair.from} ${pair.to}`}
            changes={data}
            loadDiff={(file) => api.versions.fileDiff.query({ ...pair, ...file })}
          />
        )}
      </Loaded>
    </>
  );
}

function ChosenVersion({ configuration, id }: { configuration: Configuration; id: string }): ReactNode {
  const query = useQuery(trpc.versions.get.queryOptions({ id }, IMMUTABLE));
  return (
    <Loaded query={query}>{(version) => <VersionChanges configuration={configuration} version={version} />}</Loaded>
  );
}

function VersionList({ configuration }: { configuration: Configuration }): ReactNode {
  const operates = useRole("operator");
  const input = { configurationId: configuration.id, cursor: useCursor() };
  const versions = useQuery(trpc.versions.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const name = ({ id, number }: Version): ReactNode => (
    <Group gap={6} wrap="nowrap">
      {operates ? <TextLink href={`?tab=versions&version=${id}`}>Version {number}</TextLink> : `Version ${number}`}
      {number === configuration.latest && <Tag tone="good">current</Tag>}
    </Group>
  );
  return (
    <Loaded query={versions}>
      {({ items, nextCursor }) => (
        <>
          <Table
            label="Versions"
            rows={items}
            columns={[
              { title: "Version", narrow: true, cell: name },
              { title: "Note", cell: ({ note }) => note },
              { title: "By", from: "sm", cell: ({ authorName }) => authorName },
              { title: "Saved", from: "sm", narrow: true, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
              operates &&
                actionsColumn<Version>((version) => <Restore configuration={configuration} version={version} />),
            ]}
          />
          <Pager next={nextCursor} />
        </>
      )}
    </Loaded>
  );
}

export function VersionsTab({ configuration }: { configuration: Configuration }): ReactNode {
  const [{ version }] = useQueryStates(CHOSEN);
  return useRole("operator") && version ? (
    <ChosenVersion configuration={configuration} id={version} />
  ) : (
    <VersionList configuration={configuration} />
  );
}
