"use client";

import { Text, Title } from "@mantine/core";
import { Cpu } from "lucide-react";
import type { ReactNode } from "react";
import { Tags } from "#hosts/tags.tsx";
import { formatNumber } from "#ui/format.ts";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Tag } from "#ui/tone.tsx";
import { useWorkers, type Workforce } from "./use-workers.ts";

const POOL_COLUMNS: Column<Workforce["pools"][number] & { id: string }>[] = [
  { title: "Pool", cell: ({ name }) => <Text fw={500}>{name}</Text> },
  { title: "Workers", cell: ({ workers }) => (workers > 0 ? formatNumber(workers) : <Tag tone="warn">None</Tag>) },
  { title: "Hosts", cell: ({ hosts }) => formatNumber(hosts) },
  { title: "Running", cell: ({ running }) => formatNumber(running) },
  { title: "Queued", cell: ({ queued }) => formatNumber(queued) },
];

const WORKER_COLUMNS: Column<Workforce["workers"][number]>[] = [
  { title: "Worker", cell: ({ name }) => <code>{name}</code> },
  { title: "Pools", cell: ({ pools }) => <Tags tags={pools} /> },
  { title: "Running", cell: ({ running, concurrency }) => `${formatNumber(running)} of ${formatNumber(concurrency)}` },
  { title: "Started", from: "sm", narrow: true, cell: ({ startedAt }) => <RelativeTime at={startedAt} /> },
];

const NO_WORKERS = (
  <Empty icon={Cpu} title="No worker is alive">
    Runs wait in the queue until one starts.
  </Empty>
);

export function WorkersPage(): ReactNode {
  return (
    <Page title="Workers">
      <Loaded query={useWorkers()}>
        {({ workers, pools }) => (
          <>
            <Table label="Workers" rows={workers} columns={WORKER_COLUMNS} empty={NO_WORKERS} />
            <Text c="dimmed">
              Workers serve every team. To add one, start <code>salt-console worker --pool NAME</code> with the
              console&apos;s <code>DATABASE_URL</code> and <code>SALT_CONSOLE_KEY</code>.
            </Text>
            {pools.length > 0 && (
              <>
                <Title order={2}>This team&apos;s queue</Title>
                <Table label="Pools" rows={pools.map((pool) => ({ ...pool, id: pool.name }))} columns={POOL_COLUMNS} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
