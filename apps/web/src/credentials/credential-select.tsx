import { Button, Group, Select, type SelectProps } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { openCredentialDialog } from "./credential-dialog.tsx";

type CredentialSelectProps = Omit<SelectProps, "onChange"> & { label: string; onChange: (id: string | null) => void };

export function CredentialSelect({ onChange, ...select }: CredentialSelectProps): ReactNode {
  const credentials = useQuery(trpc.credentials.list.queryOptions()).data ?? [];
  const withheld = !select.disabled && credentials.some(({ attachable }) => !attachable);
  return (
    <Select
      description={
        withheld && "Only an admin can point a stored credential at a new address. You can enter one of your own."
      }
      placeholder={credentials.length > 0 ? "Choose one" : "None yet"}
      {...select}
      searchable
      limit={100}
      data={credentials.map(({ id, name, attachable }) => ({ value: id, label: name, disabled: !attachable }))}
      onChange={(id) => onChange(id)}
      styles={{ wrapper: { flex: 1, margin: 0 } }}
      inputContainer={(input) => (
        <Group gap={8} wrap="nowrap" mb={5}>
          {input}
          <Button
            variant="default"
            h={32}
            leftSection={<Plus />}
            disabled={select.disabled}
            onClick={() => openCredentialDialog({ onAdded: onChange })}
          >
            New {select.label.toLowerCase()}
          </Button>
        </Group>
      )}
    />
  );
}
