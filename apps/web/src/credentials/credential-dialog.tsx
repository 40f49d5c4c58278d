import { Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Form, openDialog } from "#ui/form.tsx";
import { BLANK_LOGIN, changedParts, type Credential, CredentialFields } from "./credential-fields.tsx";

interface Options {
  /** The one to change. Without it, one is added. */
  credential?: Credential;
  onAdded?: (id: string) => void;
}

function CredentialForm({ credential, onAdded, close }: Options & { close: () => void }): ReactNode {
  const form = useForm({ initialValues: { name: credential?.name ?? "", ...BLANK_LOGIN } });
  const save = async (): Promise<void> => {
    const { name, ...login } = form.values;
    const input = { name, ...changedParts(login) };
    if (credential) await api.credentials.update.mutate({ id: credential.id, ...input });
    else {
      const { id } = await api.credentials.create.mutate(input);
      onAdded?.(id);
    }
    close();
  };
  return (
    <Form form={form} submit="Save credential" onSubmit={save} onCancel={close}>
      <Text c="dimmed">Give a private key or a password. It is stored encrypted, and nobody can read it back.</Text>
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      <CredentialFields bind={(part) => form.getInputProps(part)} stored={credential?.parts} />
    </Form>
  );
}

export function openCredentialDialog(options: Options = {}): void {
  openDialog(
    options.credential ? `Change ${options.credential.name}` : "New credential",
    (close) => <CredentialForm {...options} close={close} />,
    "lg",
  );
}
