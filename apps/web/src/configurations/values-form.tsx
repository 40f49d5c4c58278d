import { Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { BundleCard } from "#bundles/bundle-card.tsx";
import { Uploader } from "#bundles/uploader.tsx";
import { HostsField } from "#hosts/hosts-field.tsx";
import { TagsField } from "#hosts/tags.tsx";
import { ListEditor } from "#ui/list-editor.tsx";
import { Section } from "#ui/page.tsx";
import { MappingField } from "#values/mapping-field.tsx";
import { SecretsField } from "#values/secrets-field.tsx";
import { MountInput } from "./arguments/layers-field.tsx";
import type { DraftProps } from "./draft.ts";

export function ValuesForm({ draft, update }: DraftProps): ReactNode {
  const addLayer = (source: string): void =>
    update(({ scopedPillar }) => ({ scopedPillar: [...scopedPillar, { source, mount: "", hostIds: [], tags: [] }] }));
  return (
    <Stack gap={18}>
      <Section title="For every host" description="Laid over the pillar tree. A host's own values are laid over these.">
        <MappingField
          label="Pillar values"
          placeholder="e.g. version: 1.4.2"
          value={draft.pillar}
          onChange={(pillar) => update(() => ({ pillar }))}
        />
        <SecretsField value={draft.secrets} onChange={(secrets) => update(() => ({ secrets }))} />
      </Section>
      <Section
        title="For some hosts"
        description="Pillar layers that are sent only to the hosts named, and to hosts with one of the tags. Their files win over the pillar tree's."
      >
        <ListEditor
          noun="limited layer"
          ordered
          items={draft.scopedPillar}
          onChange={(scopedPillar) => update(() => ({ scopedPillar }))}
        >
          {(layer, change, name) => (
            <Stack gap={6} mb="xs">
              <Group gap={6}>
                <BundleCard source={layer.source} />
                <MountInput name={name} layer={layer} onChange={(mount) => change({ ...layer, mount })} />
              </Group>
              <Group gap={6} align="flex-start">
                <HostsField
                  label={`Hosts of ${name}`}
                  value={layer.hostIds}
                  onChange={(hostIds) => change({ ...layer, hostIds })}
                />
                <TagsField
                  aria-label={`Tags of ${name}`}
                  placeholder="Tags"
                  flex="1 1 200px"
                  value={layer.tags}
                  onChange={(tags) => change({ ...layer, tags })}
                />
              </Group>
            </Stack>
          )}
        </ListEditor>
        <Uploader
          kind="pillar"
          label="Upload a limited layer"
          prompt="Drop a folder, zip or tar.gz to add a layer"
          onUploaded={({ pillar }) => pillar && addLayer(pillar.id)}
        />
      </Section>
    </Stack>
  );
}
