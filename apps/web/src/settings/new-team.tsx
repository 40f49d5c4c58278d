import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, switchTeam } from "#api/client.ts";
import { Form } from "#ui/form.tsx";

export function NewTeamForm({ close }: { close: () => void }): ReactNode {
  const router = useRouter();
  const form = useForm({ initialValues: { name: "" } });
  const create = async (): Promise<void> => {
    const { id } = await api.teams.create.mutate(form.values);
    await switchTeam(id);
    router.push("/members");
  };
  return (
    <Form form={form} submit="Create team" onSubmit={create} onCancel={close}>
      <TextInput
        label="Name"
        description="It has its own hosts, credentials, configurations and runs. You become its admin."
        required
        data-autofocus
        {...form.getInputProps("name")}
      />
    </Form>
  );
}
