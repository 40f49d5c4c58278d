"use client";

import { Button, Group, Text, TextInput } from "@mantine/core";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { describeError } from "#api/errors.ts";
import { announce, useAction } from "#api/use-action.ts";
import { Page } from "#ui/page.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Notice } from "#ui/tone.tsx";
import { useUnsaved } from "#ui/use-unsaved.ts";
import { BLANK_DRAFT, contentOf } from "./draft.ts";
import { editorTabs } from "./editor-tabs.tsx";
import { SaveBar, useUploading } from "./save-bar.tsx";
import { useDraft } from "./use-draft.ts";

export function NewConfiguration(): ReactNode {
  const router = useRouter();
  const editing = useDraft("new", BLANK_DRAFT, 0);
  const [name = "", setName] = useUnsaved<string>("new configuration's name");
  const uploading = useUploading();
  const clear = (): void => {
    editing.discard();
    setName(() => undefined);
  };
  const create = useAction(
    async () => {
      const { id } = await api.configurations.create.mutate({ name, content: await contentOf(editing.draft) });
      router.push(`/configurations/${id}`);
      announce(`Created ${name}`);
      clear();
    },
    () => undefined,
  );
  return (
    <Page title="New configuration" parent={{ label: "Configurations", href: "/configurations" }}>
      <Tabs tabs={editorTabs(editing)} />
      <SaveBar editing={editing}>
        {create.isError && (
          <Notice tone="bad">
            <Text className="verbatim">{describeError(create.error)}</Text>
          </Notice>
        )}
        <Group
          component="form"
          gap={8}
          justify="flex-end"
          onSubmit={(event) => {
            event.preventDefault();
            create.mutate();
          }}
        >
          <TextInput
            flex="1 1 200px"
            aria-label="Name"
            placeholder="Name, such as web-servers"
            required
            value={name}
            onChange={({ currentTarget: { value } }) => setName(() => value || undefined)}
          />
          {editing.dirty && (
            <Button variant="default" onClick={clear}>
              Start over
            </Button>
          )}
          <Button type="submit" disabled={uploading} loading={create.isPending || create.isSuccess}>
            Create configuration
          </Button>
        </Group>
      </SaveBar>
    </Page>
  );
}
