import { Button, Group, Text } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { plural } from "#ui/format.ts";
import { ButtonLink, RowLink } from "#ui/link.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { Notice, Tag } from "#ui/tone.tsx";

export type Saved = RouterOutputs["imports"]["commit"];

const CHANGE_TONES = { created: "good", updated: "info", unchanged: "quiet" } as const;

const COLUMNS: Column<Saved["hosts"][number] & { kind: string; page: string }>[] = [
  { title: "Name", cell: ({ id, name, page }) => <RowLink href={`/${page}/${id}`}>{name}</RowLink> },
  { title: "Kind", cell: ({ kind }) => kind },
  { title: "Change", narrow: true, cell: ({ change }) => <Tag tone={CHANGE_TONES[change]}>{change}</Tag> },
];

export function Outcome({
  saved: { configurations, hosts, skipped },
  onBack,
}: {
  saved: Saved;
  onBack: () => void;
}): ReactNode {
  const untrusted = useQuery(trpc.hosts.list.queryOptions({ untrusted: true, limit: 1 }));
  const needsKeys = hosts.length > 0 && untrusted.data?.items.length === 1;
  const rows = [
    ...configurations.map((one) => ({ ...one, kind: "Configuration", page: "configurations" })),
    ...hosts.map((one) => ({ ...one, kind: "Host", page: "hosts" })),
  ];
  return (
    <>
      {rows.length > 0 && (
        <Notice
          tone="good"
          title={`Imported ${plural(configurations.length, "configuration")} and ${plural(hosts.length, "host")}`}
        >
          Nothing has run. {needsKeys ? "Approve the hosts' keys, then try a dry run." : "Try a dry run next."}
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice tone="warn" title={`Left out ${plural(skipped.length, "item")}, for an open question or a problem`}>
          <Text lineClamp={3}>{skipped.join(", ")}</Text>
        </Notice>
      )}
      <Group gap={8}>
        {needsKeys && <ButtonLink href="/hosts/keys">Check their keys</ButtonLink>}
        <ButtonLink href="/hosts" variant={needsKeys ? "default" : "filled"}>
          Go to the hosts
        </ButtonLink>
        {skipped.length > 0 && (
          <Button variant="default" onClick={onBack}>
            Back to the preview
          </Button>
        )}
      </Group>
      {rows.length > 0 && (
        <FirstOf items={rows} noun="item">
          {(shown) => <Table label="Imported" rows={shown} columns={COLUMNS} />}
        </FirstOf>
      )}
    </>
  );
}
