"use client";

import { Button, NumberInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import type { Role } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { Plus, Ticket } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, trpc } from "#api/client.ts";
import { confirm, Form, openDialog } from "#ui/form.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Made } from "./made.tsx";
import { ROLE_LOOKS, RoleField } from "./roles.tsx";

function TokenForm({ close }: { close: () => void }): ReactNode {
  const form = useForm({ initialValues: { name: "", role: "viewer" as Role, expiresInDays: 90 } });
  const [token, setToken] = useState<string>();
  if (token) {
    return (
      <Made label="Token" text={token} close={close}>
        Copy it now. It is not shown again.
      </Made>
    );
  }
  return (
    <Form
      form={form}
      submit="Create token"
      onCancel={close}
      onSubmit={async () => setToken((await api.tokens.create.mutate(form.values)).token)}
    >
      <TextInput label="Name" placeholder="What will use it" required data-autofocus {...form.getInputProps("name")} />
      <RoleField {...form.getInputProps("role")} />
      <NumberInput
        label="Days until it expires"
        required
        hideControls
        allowDecimal={false}
        allowNegative={false}
        {...form.getInputProps("expiresInDays")}
      />
    </Form>
  );
}

const COLUMNS: Column<RouterOutputs["tokens"]["list"][number]>[] = [
  {
    title: "Token",
    cell: ({ name, start }) => (
      <>
        <span style={{ fontWeight: 500 }}>{name}</span> <code className="dimmed">{start}…</code>
      </>
    ),
  },
  { title: "Role", narrow: true, cell: ({ role }) => ROLE_LOOKS[role].label },
  { title: "Acts for", from: "sm", cell: ({ ownerName }) => ownerName },
  {
    title: "Last used",
    from: "sm",
    cell: ({ lastUsedAt }) => (lastUsedAt ? <RelativeTime at={lastUsedAt} /> : "Never"),
  },
  { title: "Expires", cell: ({ expiresAt }) => (expiresAt ? <RelativeTime at={expiresAt} /> : "Never") },
  actionsColumn(({ id, name }) => {
    const revoke = (): void =>
      confirm({
        title: `Revoke ${name}?`,
        body: "Whatever uses it is refused from now on.",
        action: "Revoke",
        onConfirm: () => api.tokens.revoke.mutate({ id }),
      });
    return (
      <Button variant="default" onClick={revoke}>
        Revoke
      </Button>
    );
  }),
];

const EMPTY = (
  <Empty icon={Ticket} title="No API tokens">
    A token lets a script act for you in this team, with a role no higher than yours. Make one with New token.
  </Empty>
);

export function Tokens(): ReactNode {
  const tokens = useQuery(trpc.tokens.list.queryOptions());
  const add = (
    <Button leftSection={<Plus />} onClick={() => openDialog("New API token", (close) => <TokenForm close={close} />)}>
      New token
    </Button>
  );
  return (
    <Page title="API tokens" actions={add}>
      <Loaded query={tokens}>
        {(rows) => <Table label="API tokens" rows={rows} columns={COLUMNS} empty={EMPTY} />}
      </Loaded>
    </Page>
  );
}
