import { Button, Group, Input, SegmentedControl, SimpleGrid, Text, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { HostsField } from "#hosts/hosts-field.tsx";
import { TagsField } from "#hosts/tags.tsx";
import { plural } from "#ui/format.ts";
import { Section } from "#ui/page.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { PlanPreview, type PreviewQuery } from "./plan-preview.tsx";
import { draftOfStrategy, type PlanDraft } from "./plan.ts";

const MAX_LISTED_HOSTS = 50;

const STRATEGY_FIELDS = [
  ["canary", "Canary hosts", "They go first. If one fails, the rest are skipped."],
  ["batch", "Batch size", "A count or a share, as in 10 or 25%."],
  ["maxFailures", "Failures allowed", "One more stops the rest. 100% never stops."],
] as const;

function ChosenHosts({ value, onChange }: { value: string[]; onChange: (ids: string[]) => void }): ReactNode {
  return (
    <Input.Wrapper label="Hosts" labelElement="div">
      {value.length > MAX_LISTED_HOSTS ? (
        <Group gap={8}>
          <Text>{plural(value.length, "ticked host")}</Text>
          <Button variant="default" onClick={() => onChange([])}>
            Clear
          </Button>
        </Group>
      ) : (
        <HostsField label="Hosts" value={value} onChange={onChange} />
      )}
    </Input.Wrapper>
  );
}

interface PlanFieldsProps<Values extends PlanDraft> {
  form: UseFormReturnType<Values>;
  preview?: PreviewQuery;
  /** What to call each kind of run. */
  modes: Record<PlanDraft["mode"], string>;
  /** Further fields about what to run. */
  children?: ReactNode;
}

export function PlanFields<Values extends PlanDraft>({
  form,
  preview,
  modes,
  children,
}: PlanFieldsProps<Values>): ReactNode {
  const defaults = preview?.data && draftOfStrategy(preview.data.strategy);
  return (
    <>
      <Section title="What" description="The configuration's newest version, the same for every host.">
        <RemoteSelect
          of="configurations"
          label="Configuration"
          placeholder="Choose one"
          {...form.getInputProps("configurationId")}
        />
        <SegmentedControl
          aria-label="Kind of run"
          data={Object.entries(modes).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps("mode")}
        />
        {children}
      </Section>
      <Section
        title="Where"
        description="The listed hosts, then those with any of the tags. With neither, the hosts that use the configuration."
      >
        <ChosenHosts value={form.values.hostIds} onChange={form.getInputProps("hostIds").onChange} />
        <TagsField label="Tags" {...form.getInputProps("tags")} />
      </Section>
      <Section
        title="Pace"
        description="A batch starts when the one before has ended. The configuration's after commands are the health check."
      >
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
          {STRATEGY_FIELDS.map(([name, label, description]) => (
            <TextInput
              key={name}
              label={label}
              description={description}
              placeholder={defaults?.[name]}
              autoComplete="off"
              {...form.getInputProps(`strategy.${name}`)}
            />
          ))}
        </SimpleGrid>
        {preview && <PlanPreview preview={preview} />}
      </Section>
    </>
  );
}
