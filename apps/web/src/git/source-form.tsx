import { Group, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { complain } from "#api/use-action.ts";
import { CredentialSelect } from "#credentials/credential-select.tsx";
import { Form } from "#ui/form.tsx";
import { type Source, sync } from "./source.ts";
import { Webhook } from "./webhook.tsx";

export function SourceForm({ source, close }: { source?: Source; close: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      name: source?.name ?? "",
      url: source?.url ?? "",
      ref: source?.ref ?? "",
      folder: source?.folder ?? "",
      credentialId: source?.credentialId ?? null,
      username: source?.username ?? "",
      hostKey: source?.hostKey ?? "",
    },
  });
  const [added, setAdded] = useState<{ id: string; webhookSecret: string }>();
  if (added) return <Webhook id={added.id} secret={added.webhookSecret} close={close} />;
  const url = form.values.url.trim();
  const overSsh = /^(ssh:\/\/|[^/:]+:(?!\/|$))|^[^/:]+@/i.test(url);
  const save = async (): Promise<void> => {
    const input = { ...form.values, url };
    if (source) {
      await api.git.update.mutate({ id: source.id, ...input });
      void sync(source.id).catch(complain);
      return close();
    }
    const created = await api.git.create.mutate(input);
    void sync(created.id).catch(complain);
    setAdded(created);
  };
  return (
    <Form form={form} submit={source ? "Save and sync" : "Add and sync"} onSubmit={save} onCancel={close}>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the form appears on request, as a dialog does */}
      <TextInput label="Name" required autoFocus {...form.getInputProps("name")} />
      <TextInput
        label="Repository"
        description="Over HTTPS or SSH."
        placeholder="https://git.example.com/ops/states.git"
        required
        spellCheck={false}
        {...form.getInputProps("url")}
      />
      <Group align="flex-start" gap="sm">
        <TextInput
          label="Branch, tag or commit"
          placeholder="The default branch"
          flex="1 1 200px"
          spellCheck={false}
          {...form.getInputProps("ref")}
        />
        <TextInput
          label="Subfolder"
          placeholder="The whole repository"
          flex="1 1 200px"
          spellCheck={false}
          {...form.getInputProps("folder")}
        />
      </Group>
      <CredentialSelect
        label="Credential"
        placeholder={overSsh ? "One with a private key" : "None, or one whose password is the token"}
        clearable
        {...form.getInputProps("credentialId")}
      />
      {overSsh ? (
        <Textarea
          label="Host key"
          description="The Git server's public key, as its own documentation gives it."
          required
          autosize
          maxRows={4}
          spellCheck={false}
          classNames={{ input: "mono" }}
          {...form.getInputProps("hostKey")}
        />
      ) : (
        form.values.credentialId && (
          <TextInput label="User name" autoComplete="off" spellCheck={false} {...form.getInputProps("username")} />
        )
      )}
    </Form>
  );
}
