import type { ReactNode } from "react";
import { api, queryClient, trpc } from "#api/client.ts";
import { announce } from "#api/use-action.ts";
import { Form } from "#ui/form.tsx";
import { Section } from "#ui/page.tsx";
import { useUnsaved } from "#ui/use-unsaved.ts";
import { type MappingDraft, MappingField, requireMapping } from "#values/mapping-field.tsx";
import { type SecretDraft, SecretsField, secretsToSave } from "#values/secrets-field.tsx";

interface Values {
  pillar: MappingDraft;
  grains: MappingDraft;
  secrets: SecretDraft[];
}

export function HostValues({ id, saved }: { id: string; saved: Values }): ReactNode {
  const [values = saved, setValues] = useUnsaved<Values>(`values ${id}`);
  const set = (change: Partial<Values>): void => setValues((current = saved) => ({ ...current, ...change }));
  const save = async (): Promise<void> => {
    const [pillar, grains] = [requireMapping("Pillar", values.pillar), requireMapping("Grains", values.grains)];
    await api.hosts.update.mutate({ id, values: { pillar, grains, secrets: secretsToSave(values.secrets) } });
    await queryClient.invalidateQueries(trpc.hosts.get.queryFilter({ id }));
    setValues((current) => (current === values ? undefined : current));
    announce("Saved the host's values");
  };
  return (
    <Section
      title="This host's own values"
      description="Laid over the configuration's, in every run on this host. No other host gets them."
    >
      <Form submit="Save values" onSubmit={save}>
        <MappingField
          label="Pillar"
          placeholder="e.g. workers: 8"
          value={values.pillar}
          onChange={(pillar) => set({ pillar })}
        />
        <MappingField
          label="Grains"
          placeholder="e.g. rack: b4"
          value={values.grains}
          onChange={(grains) => set({ grains })}
        />
        <SecretsField value={values.secrets} onChange={(secrets) => set({ secrets })} />
      </Form>
    </Section>
  );
}
