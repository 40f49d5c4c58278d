import { Button, Group, TextInput, Title } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import type { Role } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, trpc } from "#api/client.ts";
import { CopyButton } from "#ui/copy.tsx";
import { confirm, Form } from "#ui/form.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Made } from "./made.tsx";
import { ROLE_LOOKS, RoleField } from "./roles.tsx";

export function InviteForm({ close }: { close: () => void }): ReactNode {
  const form = useForm({ initialValues: { email: "", role: "viewer" as Role } });
  const [url, setUrl] = useState<string>();
  if (url) {
    return (
      <Made label="Invitation link" text={url} close={close}>
        Send this link to {form.values.email}. It works once, within seven days, for whoever holds it.
      </Made>
    );
  }
  return (
    <Form
      form={form}
      submit="Create link"
      onCancel={close}
      onSubmit={async () => setUrl((await api.invitations.create.mutate(form.values)).url)}
    >
      <TextInput label="Email" type="email" required data-autofocus {...form.getInputProps("email")} />
      <RoleField {...form.getInputProps("role")} />
    </Form>
  );
}

const COLUMNS: Column<RouterOutputs["invitations"]["list"][number]>[] = [
  { title: "Email", cell: ({ email }) => email },
  { title: "Role", narrow: true, cell: ({ role }) => ROLE_LOOKS[role].label },
  { title: "Expires", from: "sm", cell: ({ expiresAt }) => <RelativeTime at={expiresAt} /> },
  actionsColumn(({ id, email, url }) => {
    const withdraw = (): void =>
      confirm({
        title: `Withdraw the invitation for ${email}?`,
        body: "Its link stops working.",
        action: "Withdraw",
        onConfirm: () => api.invitations.revoke.mutate({ id }),
      });
    return (
      <Group gap={6} wrap="nowrap">
        <CopyButton label="Copy the link" text={() => url} />
        <Button variant="default" onClick={withdraw}>
          Withdraw
        </Button>
      </Group>
    );
  }),
];

export function Invitations(): ReactNode {
  const invitations = useQuery(trpc.invitations.list.queryOptions()).data ?? [];
  if (invitations.length === 0) return null;
  return (
    <>
      <Title order={2} mt="xs">
        Invited
      </Title>
      <Table label="Invitations" rows={invitations} columns={COLUMNS} />
    </>
  );
}
