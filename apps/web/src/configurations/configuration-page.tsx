"use client";

import { Menu, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { useParams, useRouter } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { api, trpc } from "#api/client.ts";
import { SharingTab } from "#sharing/sharing-tab.tsx";
import { Located } from "#shell/located.tsx";
import { confirm, Form, openDialog } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { MoreMenu } from "#ui/icon-button.tsx";
import { ButtonLink, TextLink } from "#ui/link.tsx";
import { Page } from "#ui/page.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Notice, Tag } from "#ui/tone.tsx";
import { type Configuration, type Content, draftOf } from "./draft.ts";
import { editorTabs } from "./editor-tabs.tsx";
import { LintNotice } from "./lint-notice.tsx";
import { SaveBar } from "./save-bar.tsx";
import { SaveVersion } from "./save-version.tsx";
import { useDraft } from "./use-draft.ts";
import { VersionsTab } from "./versions-tab.tsx";

function Rename({
  configuration: { id, name, description },
  close,
}: {
  configuration: Configuration;
  close: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { name, description } });
  return (
    <Form
      form={form}
      submit="Save"
      onCancel={close}
      onSubmit={() => api.configurations.update.mutate({ id, ...form.values }).then(close)}
    >
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      <Textarea label="Description" autosize minRows={2} {...form.getInputProps("description")} />
    </Form>
  );
}

function Actions({ configuration }: { configuration: Configuration }): ReactNode {
  const { id, name, hostCount } = configuration;
  const router = useRouter();
  const remove = (): void =>
    confirm({
      title: `Remove ${name}?`,
      body: `Its runs stay readable in the history, and its secrets are erased.${hostCount > 0 ? ` It is the usual configuration of ${plural(hostCount, "host")}.` : ""}`,
      action: "Remove",
      onConfirm: () => api.configurations.remove.mutate({ id }).then(() => router.push("/configurations")),
    });
  return (
    <>
      <ButtonLink variant="default" href={hostCount > 0 ? `/hosts?configurationId=${id}` : "/hosts"}>
        {hostCount > 0 ? plural(hostCount, "host") : "Choose a host"}
      </ButtonLink>
      <ButtonLink variant="default" href={`/runs?configurationId=${id}`}>
        Runs
      </ButtonLink>
      {configuration.content && (
        <ButtonLink variant="default" href={`/rollouts/new?configurationId=${id}`}>
          Roll out
        </ButtonLink>
      )}
      {configuration.content && (
        <MoreMenu label="More actions">
          <Menu.Item
            onClick={() =>
              openDialog("Name and description", (close) => <Rename configuration={configuration} close={close} />)
            }
          >
            Name and description
          </Menu.Item>
          <Menu.Item c="red" onClick={remove}>
            Remove configuration
          </Menu.Item>
        </MoreMenu>
      )}
    </>
  );
}

function Editor({ configuration, content }: { configuration: Configuration; content: Content }): ReactNode {
  const { id, upstream } = configuration;
  const saved = useMemo(() => draftOf(content), [content]);
  const editing = useDraft(id, saved, configuration.version.number);
  return (
    <>
      {upstream && (
        <Notice tone="info">
          <Text>
            {upstream.teamName} keeps this configuration. Only its pillar and secrets can be changed here.{" "}
            {upstream.accepted !== upstream.latest && (
              <TextLink href={`/configurations/shared/${upstream.shareId}`}>
                Review their version {upstream.latest}
              </TextLink>
            )}
          </Text>
        </Notice>
      )}
      <LintNotice configurationId={id} content={content} />
      <Tabs
        tabs={[
          ...editorTabs(editing, upstream !== null),
          { id: "versions", label: "Versions", content: <VersionsTab configuration={configuration} /> },
          { id: "sharing", label: "Sharing", content: <SharingTab configuration={configuration} /> },
        ]}
      />
      <SaveBar editing={editing}>
        {editing.dirty && <SaveVersion configuration={configuration} editing={editing} />}
      </SaveBar>
    </>
  );
}

export function ConfigurationPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Located id={id} query={useQuery(trpc.configurations.get.queryOptions({ id }))}>
      {(configuration) => (
        <Page
          title={configuration.name}
          parent={{ label: "Configurations", href: "/configurations" }}
          badges={<Tag>v{configuration.latest}</Tag>}
          actions={<Actions configuration={configuration} />}
        >
          {configuration.description && <Text c="dimmed">{configuration.description}</Text>}
          {configuration.content ? (
            <Editor key={id} configuration={configuration} content={configuration.content} />
          ) : (
            <>
              <VersionsTab configuration={configuration} />
              <Text c="dimmed">Arguments and files can hold pillar, so only operators and admins see them.</Text>
            </>
          )}
        </Page>
      )}
    </Located>
  );
}
