"use client";

import { Button, Checkbox, Text, Textarea } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, trpc } from "#api/client.ts";
import { inGroups } from "#api/in-groups.ts";
import { announce, useAction } from "#api/use-action.ts";
import { useRole } from "#shell/session.ts";
import { plural } from "#ui/format.ts";
import { ButtonLink, RowLink } from "#ui/link.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { SelectionBar } from "#ui/selection-bar.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { Tag } from "#ui/tone.tsx";
import { type HostSummary, loginOf } from "./host.ts";

/** A changed key is approved only on its host's own page. */
const firstKeyOf = ({ pendingKey }: HostSummary): string | undefined =>
  pendingKey?.changed === false ? pendingKey.fingerprint : undefined;

function ShownKey({
  host: { pendingKey },
  problem,
  shared,
}: {
  host: HostSummary;
  problem?: string;
  shared: boolean;
}): ReactNode {
  if (!pendingKey) return <Text c={problem ? "red" : "dimmed"}>{problem ?? "Not fetched yet"}</Text>;
  return (
    <>
      <code className="verbatim">{pendingKey.fingerprint}</code> {pendingKey.hop === "bastion" && <Tag>Bastion</Tag>}{" "}
      {pendingKey.changed && <Tag tone="bad">Key changed</Tag>}
      {shared && <Tag tone="warn">Also shown by another address</Tag>}
    </>
  );
}

const HOST_COLUMN: Column<HostSummary> = {
  title: "Host",
  cell: (host) => (
    <>
      <RowLink href={`/hosts/${host.id}`}>{host.name}</RowLink>
      <Text className="mono dimmed" fz={11} visibleFrom="sm">
        {loginOf(host)}
      </Text>
    </>
  ),
};

const ALL_TRUSTED = (
  <Empty
    icon={ShieldCheck}
    title="Every host has a trusted key"
    action={<ButtonLink href="/hosts">Go to the hosts</ButtonLink>}
  >
    Try a dry run next.
  </Empty>
);

function KeyTable({ hosts, problems }: { hosts: readonly HostSummary[]; problems: Record<string, string> }): ReactNode {
  // Fingerprints are ticked and not hosts, so that a key that appears afterwards is never approved unseen.
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const chosen = hosts.flatMap((host) => {
    const fingerprint = firstKeyOf(host);
    return fingerprint && ticked.includes(fingerprint) ? { id: host.id, fingerprint } : [];
  });
  const approve = useAction(async () => {
    await inGroups(chosen, (key) => api.hosts.approveKey.mutate(key));
    announce(`Approved the keys of ${plural(chosen.length, "host")}`);
    setTicked([]);
  });
  const box = (label: string, among: readonly HostSummary[]): ReactNode => {
    const keys = among.flatMap((host) => firstKeyOf(host) ?? []);
    const checked = keys.length > 0 && keys.every((key) => ticked.includes(key));
    const toggle = (): void => setTicked(checked ? ticked.filter((key) => !keys.includes(key)) : [...ticked, ...keys]);
    return <Checkbox aria-label={label} disabled={keys.length === 0} checked={checked} onChange={toggle} />;
  };
  // A clone, or a machine that is answering for another.
  const isShared = ({ pendingKey: own }: HostSummary): boolean =>
    hosts.some(
      ({ pendingKey: other }) => own && other?.fingerprint === own.fingerprint && other.address !== own.address,
    );
  const columns: Column<HostSummary>[] = [
    {
      title: "Tick",
      narrow: true,
      header: box("Tick every key", hosts),
      cell: (host) => box(`Tick the key of ${host.name}`, [host]),
    },
    HOST_COLUMN,
    {
      title: "The key that it showed",
      cell: (host) => <ShownKey host={host} problem={problems[host.id]} shared={isShared(host)} />,
    },
  ];
  return (
    <>
      {hosts.length > 0 && (
        <Textarea
          label="Fingerprints that you know"
          description={
            <>
              Paste any text that has them, such as the machines&apos; boot logs or the output of{" "}
              <code>ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub</code>. The keys that match are ticked.
            </>
          }
          maw={720}
          rows={2}
          onChange={(event) => setTicked(event.currentTarget.value.match(/SHA256:[\w+/]{43}/g) ?? [])}
        />
      )}
      <Table label="Keys" rows={hosts} columns={columns} empty={ALL_TRUSTED} />
      {chosen.length > 0 && (
        <SelectionBar summary={plural(chosen.length, "host")} onClear={() => setTicked([])}>
          <Button loading={approve.isPending} onClick={() => approve.mutate()}>
            Approve keys
          </Button>
        </SelectionBar>
      )}
    </>
  );
}

/** Approves the first keys of many hosts, as after an import. */
export function KeysPage(): ReactNode {
  const query = useQuery(trpc.hosts.list.queryOptions({ untrusted: true, limit: 500 }));
  const [problems, setProblems] = useState<Record<string, string>>({});
  const unfetched = query.data?.items.filter((host) => !host.pendingKey) ?? [];
  const fetchKeys = useAction(() =>
    inGroups(unfetched, async ({ id }) => {
      const result = await api.hosts.test.mutate({ id });
      if (!result.ok && !result.failure.hostKey) setProblems((known) => ({ ...known, [id]: result.failure.message }));
    }),
  );
  const operates = useRole("operator");
  const action = operates && unfetched.length > 0 && (
    <Button
      variant={unfetched.length === query.data?.items.length ? "filled" : "default"}
      loading={fetchKeys.isPending}
      onClick={() => fetchKeys.mutate()}
    >
      Fetch {plural(unfetched.length, "key")}
    </Button>
  );
  return (
    <Page title="Host keys" parent={{ label: "Hosts", href: "/hosts" }} actions={action}>
      <Loaded query={query}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 && (
              <Text c="dimmed">
                Nothing is sent to a host until {operates ? "you approve" : "an operator approves"} its key.
                {nextCursor && " These are the first 500, and more follow as they are approved."}
              </Text>
            )}
            {operates && <KeyTable hosts={items} problems={problems} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
