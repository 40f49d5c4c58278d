"use client";

import { Group } from "@mantine/core";
import type { RouterInputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Import, Layers, Plus, Server } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { TickedHostsBar } from "#rollouts/ticked-hosts.tsx";
import { optionsOf, STATUS_LOOKS } from "#runs/status.tsx";
import { useRole } from "#shell/session.ts";
import { asFilter, FilterSelect, NoMatch, SearchInput, useFilters } from "#ui/filters.tsx";
import { ButtonLink, TextLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { Notice } from "#ui/tone.tsx";
import { HostTable } from "./host-table.tsx";
import { useTags } from "./tags.tsx";

const { succeeded, cancelled, lost } = STATUS_LOOKS;
const RESULTS = optionsOf({ succeeded, failing: "Failed or lost", lost, cancelled, never: "Never run" });
const DRIFT = optionsOf({ drifted: "Drifted" });

export function HostList(): ReactNode {
  const filters = useFilters("search", "tag", "configurationId", "status", "drift");
  const { drift, ...settled } = filters.settled;
  const input = { ...settled, drifted: drift === "drifted", cursor: useCursor() } as RouterInputs["hosts"]["list"];
  const hosts = useQuery(trpc.hosts.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const operates = useRole("operator");
  const add = operates && (
    <>
      {settled.tag && (
        <ButtonLink
          variant="default"
          href={`/rollouts/new?${new URLSearchParams({ tag: settled.tag })}`}
          leftSection={<Layers />}
        >
          Roll out to this tag
        </ButtonLink>
      )}
      <ButtonLink variant="default" href="/import" leftSection={<Import />}>
        Import
      </ButtonLink>
      <ButtonLink href="/hosts/new" leftSection={<Plus />}>
        New host
      </ButtonLink>
    </>
  );
  const empty = filters.active ? (
    <NoMatch noun="host" onClear={filters.clear} />
  ) : (
    <Empty icon={Server} title="No hosts yet">
      A host is a machine that the console reaches over SSH. It needs no agent and no Salt master.{" "}
      {operates ? "Add the first with New host, or import a list." : "An operator can add one."}
    </Empty>
  );
  return (
    <Page title="Hosts" actions={add}>
      <Group gap={8}>
        <SearchInput label="Search by name, address or minion id" maxLength={200} {...filters.bind("search")} />
        <FilterSelect label="Tag" searchable limit={50} data={useTags()} {...filters.bind("tag")} />
        <RemoteSelect of="configurations" {...asFilter("Configuration")} {...filters.bind("configurationId")} />
        <FilterSelect label="Last result" data={RESULTS} {...filters.bind("status")} />
        <FilterSelect label="Drift" data={DRIFT} {...filters.bind("drift")} />
      </Group>
      <Loaded query={hosts}>
        {({ items, nextCursor }) => (
          <>
            {operates && items.filter((host) => !host.keyTrusted).length > 1 && (
              <Notice tone="info">
                <span>
                  Some hosts can&apos;t be run until their keys are approved.{" "}
                  <TextLink href="/hosts/keys">Check their keys together</TextLink>
                </span>
              </Notice>
            )}
            <HostTable hosts={items} empty={empty} />
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
      {operates && <TickedHostsBar />}
    </Page>
  );
}
