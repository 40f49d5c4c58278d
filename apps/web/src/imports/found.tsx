import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { loginOf } from "#hosts/host.ts";
import { Tags } from "#hosts/tags.tsx";
import { FirstOf } from "#ui/first-of.tsx";
import { plural } from "#ui/format.ts";
import { Section } from "#ui/page.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { Notice, Tag } from "#ui/tone.tsx";
import { type Item, placeOf, type Preview } from "./preview.ts";

function Fate({ item: { complete, exists, questions } }: { item: Item }): ReactNode {
  if (questions.length > 0) return <Tag tone="warn">Needs {plural(questions.length, "answer")}</Tag>;
  if (!complete) return <Tag tone="bad">Left out</Tag>;
  return exists ? <Tag tone="info">Update</Tag> : <Tag tone="good">New</Tag>;
}

function ItemTable<Row extends Item>({
  noun,
  title,
  items,
  details,
}: {
  noun: string;
  title: string;
  items: Row[];
  details: (row: Row) => ReactNode;
}): ReactNode {
  const columns: Column<Row & { id: string }>[] = [
    {
      title,
      cell: (item) => (
        <>
          <Group gap="0 8px">
            <Text fw={500}>{item.name}</Text>
            <Text size="xs" c="dimmed">
              {placeOf(item)}
            </Text>
          </Group>
          <Group gap="0 8px" fz="xs" c="dimmed">
            {details(item)}
          </Group>
          <Text size="xs" c="red" className="verbatim">
            {item.problems.map(({ argument, message }) => `${argument}: ${message}`).join("\n")}
          </Text>
        </>
      ),
    },
    { title: "Import", narrow: true, cell: (item) => <Fate item={item} /> },
  ];
  // Among thousands, those that need attention must be on the first page.
  const rows = items
    .map((item) => ({ ...item, id: item.name }))
    .toSorted((a, b) => Number(a.complete) - Number(b.complete));
  return (
    rows.length > 0 && (
      <FirstOf items={rows} noun={noun} count={25}>
        {(shown) => <Table label={title} rows={shown} columns={columns} />}
      </FirstOf>
    )
  );
}

function hostDetails({ address, port, user, bastion, configuration, tags }: Preview["hosts"][number]): ReactNode {
  return (
    <>
      {address && port && user && <code>{loginOf({ address, port, user })}</code>}
      {bastion && <span>through {bastion}</span>}
      {configuration && <span>Uses {configuration}</span>}
      <Tags tags={tags} max={5} />
    </>
  );
}

export function Found({ preview: { configurations, hosts, notices } }: { preview: Preview }): ReactNode {
  return (
    <>
      <Section title="Found" description="Matched by name, so importing again makes no duplicates.">
        <ItemTable
          noun="configuration"
          title="Configurations"
          items={configurations}
          details={({ argumentNames }) => `Sets ${argumentNames.join(", ") || "nothing yet"}`}
        />
        <ItemTable noun="host" title="Hosts" items={hosts} details={hostDetails} />
      </Section>
      {notices.length > 0 && (
        <Section title="Notices" description="What is not carried over, or will behave differently.">
          <FirstOf items={notices} noun="notice" count={20}>
            {(shown) =>
              shown.map((notice, index) => (
                <Notice key={index} tone="warn">
                  <Text>
                    {notice.message} <span className="dimmed">({placeOf(notice)})</span>
                  </Text>
                </Notice>
              ))
            }
          </FirstOf>
        </Section>
      )}
    </>
  );
}
