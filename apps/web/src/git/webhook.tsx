import { Button, Input, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { Snippet } from "#ui/copy.tsx";
import { Loaded } from "#ui/loaded.tsx";

function Field({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <Input.Wrapper label={label} labelElement="div">
      <Snippet label={label}>{children}</Snippet>
    </Input.Wrapper>
  );
}

export function Webhook({ id, secret, close }: { id: string; secret?: string; close: () => void }): ReactNode {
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
          : "Its secret was shown once, when the source was added."}
      </Text>
      <Button ml="auto" onClick={close}>
        Done
      </Button>
    </Stack>
  );
}
