import { Button, Group, Input, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { Snippet } from "#ui/copy.tsx";
import { Loaded } from "#ui/loaded.tsx";

function Field({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <Input.Wrapper label={label} labelElement="div">
      <Snippet label={label}>{children}</Snippet>
    </Input.Wrapper>
  );
}

export function Webhook({ id, secret: first, close }: { id: string; secret?: string; close: () => void }): ReactNode {
  const replace = useAction(() => api.git.replaceSecret.mutate({ id }));
  const secret = replace.data?.webhookSecret ?? first;
  return (
    <Stack gap="sm">
      <Text>To sync on every push, add this webhook to the repository on GitHub, GitLab or Gitea.</Text>
      <Loaded query={useQuery(trpc.git.list.queryOptions())}>
        {(sources) => (
          <Field label="Webhook address">{sources.find((source) => source.id === id)?.webhookUrl ?? ""}</Field>
        )}
      </Loaded>
      {secret && <Field label="Webhook secret">{secret}</Field>}
      <Text c="dimmed">
        {secret
          ? "Copy the secret now. It is not shown again."
          : "Its secret was shown once. If you replace it, the old one stops working."}
      </Text>
      <Group justify="flex-end" gap={8}>
        {!secret && (
          <Button variant="default" loading={replace.isPending} onClick={() => replace.mutate()}>
            Replace the secret
          </Button>
        )}
        <Button onClick={close}>Done</Button>
      </Group>
    </Stack>
  );
}
