"use client";

import { Button, Menu, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { useRole } from "#shell/session.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { confirm, Form, openDialog } from "#ui/form.tsx";
import { MoreMenu } from "#ui/icon-button.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Invitations, InviteForm } from "./invitations.tsx";
import { ROLE_LOOKS, RoleField } from "./roles.tsx";

type Member = RouterOutputs["members"]["list"][number] & { id: string };

function RoleForm({ member: { userId, role }, close }: { member: Member; close: () => void }): ReactNode {
  const form = useForm({ initialValues: { role } });
  return (
    <Form
      form={form}
      submit="Change role"
      onCancel={close}
      onSubmit={() => api.members.setRole.mutate({ userId, ...form.values }).then(close)}
    >
      <RoleField {...form.getInputProps("role")} />
    </Form>
  );
}

const COLUMNS: Column<Member>[] = [
  {
    title: "Member",
    cell: ({ name, email }) => (
      <>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed">
          {email}
        </Text>
      </>
    ),
  },
  {
    title: "Role",
    narrow: true,
    cell: ({ role }) => <span title={ROLE_LOOKS[role].description}>{ROLE_LOOKS[role].label}</span>,
  },
  { title: "Joined", from: "sm", cell: ({ joinedAt }) => <RelativeTime at={joinedAt} /> },
];

const ACTIONS = actionsColumn<Member>((member) => {
  const remove = (): void =>
    confirm({
      title: `Remove ${member.name} from the team?`,
      body: "They lose access at once, and their API tokens stop working. Their runs and versions keep their name.",
      action: "Remove",
      onConfirm: () => api.members.remove.mutate({ userId: member.userId }),
    });
  return (
    <MoreMenu label={`Actions for ${member.name}`}>
      <Menu.Item
        onClick={() => openDialog(`Role of ${member.name}`, (close) => <RoleForm member={member} close={close} />)}
      >
        Change role
      </Menu.Item>
      <Menu.Item c="red" onClick={remove}>
        Remove
      </Menu.Item>
    </MoreMenu>
  );
});

export function Members(): ReactNode {
  const members = useQuery(trpc.members.list.queryOptions());
  const manages = useRole("admin");
  const invite = (
    <Button
      leftSection={<Plus />}
      onClick={() => openDialog("Invite someone", (close) => <InviteForm close={close} />)}
    >
      Invite
    </Button>
  );
  return (
    <Page title="Members" actions={manages && invite}>
      <Loaded query={members}>
        {(all) => (
          <FirstOf items={all.map((member) => ({ ...member, id: member.userId }))} noun="member">
            {(rows) => <Table label="Members" rows={rows} columns={[...COLUMNS, manages && ACTIONS]} />}
          </FirstOf>
        )}
      </Loaded>
      {manages && <Invitations />}
    </Page>
  );
}
