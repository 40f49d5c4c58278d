import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { inGroups } from "#api/in-groups.ts";
import { Form } from "#ui/form.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";

interface SetConfigurationProps {
  hosts: readonly { id: string }[];
  onSet: (configurationId: string) => void;
  close: () => void;
}

export function SetConfiguration({ hosts, onSet, close }: SetConfigurationProps): ReactNode {
  const form = useForm({ initialValues: { configurationId: null as string | null } });
  const submit = async (): Promise<void> => {
    const { configurationId } = form.values;
    if (!configurationId) return form.setFieldError("configurationId", "Choose a configuration");
    await inGroups(hosts, ({ id }) => api.hosts.update.mutate({ id, configurationId }));
    onSet(configurationId);
    close();
  };
  return (
    <Form form={form} submit="Save" onSubmit={submit} onCancel={close}>
      <RemoteSelect
        of="configurations"
        label="Usual configuration"
        description="What Run applies to them. Nothing runs now."
        {...form.getInputProps("configurationId")}
      />
    </Form>
  );
}
