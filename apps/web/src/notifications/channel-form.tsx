import { Button, Checkbox, Group, SegmentedControl, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { NOTIFICATION_EVENTS } from "@salt/api/model";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { optionsOf } from "#runs/status.tsx";
import { Snippet } from "#ui/copy.tsx";
import { Form, openDialog } from "#ui/form.tsx";
import { type Channel, draftOfTarget, EVENTS, KINDS, targetOf } from "./channel.ts";
import { EmailFields } from "./email-fields.tsx";

const ADDRESS_HELP = {
  webhook: "Gets a signed POST of JSON for each event.",
  slack: "An incoming webhook of Slack, or of anything that reads its format.",
};

function ChannelForm({ channel, close }: { channel?: Channel; close: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      name: channel?.name ?? "",
      events: channel?.events ?? [...NOTIFICATION_EVENTS],
      target: draftOfTarget(channel?.target),
    },
  });
  const [secret, setSecret] = useState<string>();
  if (secret) {
    return (
      <Stack gap="sm">
        <Text>
          The receiver checks each message&apos;s signature with this secret, as Standard Webhooks describes. Copy it
          now. It is not shown again.
        </Text>
        <Snippet label="Signing secret">{secret}</Snippet>
        <Button ml="auto" onClick={close}>
          Done
        </Button>
      </Stack>
    );
  }
  const { kind, url } = form.values.target;
  const stored = channel?.target.kind === kind ? channel.target : undefined;
  const save = async (): Promise<void> => {
    const input = { ...form.values, target: targetOf(form.values.target) };
    const keepsAddress = stored && kind !== "email" && url.trim() === "";
    const { signingSecret } = await (channel
      ? api.notifications.update.mutate({ ...input, id: channel.id, target: keepsAddress ? undefined : input.target })
      : api.notifications.create.mutate(input));
    if (signingSecret) setSecret(signingSecret);
    else close();
  };
  return (
    <Form form={form} submit={channel ? "Save channel" : "Add channel"} onSubmit={save} onCancel={close}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      <SegmentedControl aria-label="Kind of channel" data={optionsOf(KINDS)} {...form.getInputProps("target.kind")} />
      {kind === "email" ? (
        <EmailFields form={form} stored={stored !== undefined} />
      ) : (
        <TextInput
          label="Address"
          description={ADDRESS_HELP[kind]}
          placeholder={stored && "origin" in stored ? `Keep the one at ${stored.origin}` : "https://"}
          required={!stored}
          autoComplete="off"
          spellCheck={false}
          {...form.getInputProps("target.url")}
        />
      )}
      <Checkbox.Group label="Tell of" {...form.getInputProps("events")}>
        <Group gap="6px 20px" mt={4}>
          {NOTIFICATION_EVENTS.map((event) => (
            <Checkbox key={event} value={event} label={EVENTS[event]} size="xs" />
          ))}
        </Group>
      </Checkbox.Group>
    </Form>
  );
}

export function openChannelDialog(channel?: Channel): void {
  openDialog(
    channel ? `Change ${channel.name}` : "New channel",
    (close) => <ChannelForm channel={channel} close={close} />,
    "lg",
  );
}
