"use client";

import { Button, Menu } from "@mantine/core";
import { DEFAULT_POOL } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useParams, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, queryClient, trpc } from "#api/client.ts";
import { announce, useAction } from "#api/use-action.ts";
import { ProtectedTag } from "#approvals/protection.tsx";
import { DriftNotices } from "#drift/drift.tsx";
import { RunList } from "#runs/run-list.tsx";
import { Located } from "#shell/located.tsx";
import { useRole } from "#shell/session.ts";
import { Facts } from "#ui/facts.tsx";
import { confirm } from "#ui/form.tsx";
import { RowLink } from "#ui/link.tsx";
import { Empty } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { ConnectionNotice } from "./connection.tsx";
import { HostActions } from "./host-actions.tsx";
import { HostForm } from "./host-form.tsx";
import { HostValues } from "./host-values.tsx";
import { type Host, loginOf } from "./host.ts";
import { Tags } from "./tags.tsx";

const NO_RUNS = (
  <Empty icon={History} title="Nothing has run on this host yet">
    A dry run shows what would change, and changes nothing.
  </Empty>
);

function HostFacts({ host }: { host: Host }): ReactNode {
  const { configuration, fingerprints } = host;
  return (
    <div className="panel">
      <Facts
        facts={{
          Login: <code>{loginOf(host)}</code>,
          Bastion: host.bastion && <code>{host.bastion.address}</code>,
          Configuration: configuration ? (
            <RowLink href={`/configurations/${configuration.id}`}>{configuration.name}</RowLink>
          ) : (
            "None"
          ),
          "Minion id": host.minionId,
          "Worker pool": host.pool !== DEFAULT_POOL && host.pool,
          System: host.os,
          Salt: host.saltVersion,
          "Trusted key": fingerprints.host[0] && (
            <code>{fingerprints.host.map(({ fingerprint }) => fingerprint).join(", ")}</code>
          ),
        }}
      />
    </div>
  );
}

function HostView({ host }: { host: Host }): ReactNode {
  const { id, name } = host;
  const router = useRouter();
  const operates = useRole("operator");
  const test = useAction(async () => {
    const result = await api.hosts.test.mutate({ id });
    await queryClient.invalidateQueries(trpc.hosts.get.queryFilter({ id }));
    return result;
  });
  const remove = (): void =>
    confirm({
      title: `Remove ${name}?`,
      body: "Its runs stay in the history. Nothing changes on the machine itself.",
      action: "Remove",
      onConfirm: () => api.hosts.remove.mutate({ id }).then(() => router.push("/hosts")),
    });
  const settings = (
    <HostForm
      host={host}
      onSave={async (_, changed) => {
        await api.hosts.update.mutate({ id, ...changed });
        test.reset();
        announce("Saved the host");
      }}
    />
  );
  const actions = (
    <>
      <Button
        variant={host.keyTrusted || host.pendingKey ? "default" : "filled"}
        disabled={test.isPending}
        onClick={() => test.mutate()}
      >
        Test connection
      </Button>
      <HostActions host={host} prominent={host.keyTrusted && !host.pendingKey}>
        <Menu.Item c="red" onClick={remove}>
          Remove host
        </Menu.Item>
      </HostActions>
    </>
  );
  return (
    <Page
      title={name}
      parent={{ label: "Hosts", href: "/hosts" }}
      badges={
        <>
          <ProtectedTag host={host} />
          <Tags tags={host.tags} />
        </>
      }
      actions={operates && actions}
    >
      <ConnectionNotice host={host} result={test.data} testing={test.isPending} onTest={() => test.mutate()} />
      <DriftNotices host={host} />
      <HostFacts host={host} />
      <Tabs
        tabs={[
          { id: "runs", label: "Runs", content: <RunList filter={{ hostId: id }} empty={NO_RUNS} ofOneHost /> },
          host.values && {
            id: "values",
            label: "Pillar and grains",
            content: <HostValues id={id} saved={{ ...host.values, revision: host.valuesRevision }} />,
          },
          operates && { id: "settings", label: "Settings", content: settings },
        ]}
      />
    </Page>
  );
}

export function HostPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Located id={id} query={useQuery(trpc.hosts.get.queryOptions({ id }))}>
      {(host) => <HostView key={id} host={host} />}
    </Located>
  );
}
