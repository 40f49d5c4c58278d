import { SegmentedControl, TagsInput, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { useStateTree } from "#bundles/use-state-tree.ts";
import { LintNotice } from "#configurations/lint-notice.tsx";
import { Form, openDialog } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { type MappingDraft, MappingField, requireMapping } from "#values/mapping-field.tsx";
import { useStartRun } from "./use-start-run.ts";

export interface Target {
  id: string;
  name: string;
  configuration: { id: string } | null;
}

type Mode = "apply" | "dry-run";

function nameOf(hosts: readonly Target[]): string {
  return hosts.length === 1 ? (hosts[0]?.name ?? "") : plural(hosts.length, "host");
}

function RunOptions({ hosts, mode, close }: { hosts: readonly Target[]; mode: Mode; close: () => void }): ReactNode {
  const { start } = useStartRun();
  const usual = new Set(hosts.map((host) => host.configuration?.id ?? null));
  const form = useForm({
    initialValues: {
      mode,
      configurationId: usual.size === 1 ? ([...usual][0] ?? null) : null,
      options: { sls: [] as string[], stateId: "", pillar: {} as MappingDraft },
    },
  });
  const { configurationId, options } = form.values;
  const content = useQuery(trpc.configurations.get.queryOptions(configurationId ? { id: configurationId } : skipToken))
    .data?.content;
  const { slsNames } = useStateTree(content?.arguments.local_state_tree ?? []);
  const submit = async (): Promise<void> => {
    const pillar = requireMapping("The pillar override", options.pillar);
    await start({
      hostIds: hosts.map(({ id }) => id),
      mode: form.values.mode,
      configurationId: configurationId ?? undefined,
      options: {
        sls: options.sls.length > 0 ? options.sls : undefined,
        stateId: options.stateId || undefined,
        pillar: Object.keys(pillar).length > 0 ? pillar : undefined,
      },
    });
    close();
  };
  return (
    <Form form={form} submit={form.values.mode === "apply" ? "Run" : "Dry run"} onSubmit={submit} onCancel={close}>
      <Text c="dimmed">These hold for this run only, and are recorded with it. No version is saved.</Text>
      <SegmentedControl
        aria-label="Kind of run"
        data={[
          { value: "apply", label: "Apply" },
          { value: "dry-run", label: "Only show what would change" },
        ]}
        {...form.getInputProps("mode")}
      />
      <RemoteSelect
        of="configurations"
        label="Configuration"
        placeholder={usual.has(null) ? "Choose one" : "Each host's usual one"}
        {...form.getInputProps("configurationId")}
      />
      {content && configurationId && <LintNotice configurationId={configurationId} content={content} />}
      <TagsInput
        label="SLS files"
        description="In place of what the configuration applies."
        data={slsNames}
        limit={50}
        splitChars={[",", " "]}
        {...form.getInputProps("options.sls")}
      />
      <TextInput
        label="One state id"
        description="Applies only that state, and its requisites."
        {...form.getInputProps("options.stateId")}
      />
      <MappingField
        label="Pillar override"
        description="YAML, laid over all other pillar. Operators can read it on the run's page."
        placeholder="e.g. version: 1.4.2"
        value={options.pillar}
        onChange={(pillar) => form.setFieldValue("options.pillar", pillar)}
      />
    </Form>
  );
}

export function openRunOptions(hosts: readonly Target[], mode: Mode = "apply"): void {
  openDialog(`Run on ${nameOf(hosts)}`, (close) => <RunOptions hosts={hosts} mode={mode} close={close} />, "lg");
}

function InstallSalt({ hosts, close }: { hosts: readonly Target[]; close: () => void }): ReactNode {
  const { start } = useStartRun();
  const form = useForm({ initialValues: { saltVersion: "" } });
  const submit = (): Promise<void> =>
    start({ hostIds: hosts.map(({ id }) => id), mode: "install", saltVersion: form.values.saltVersion.trim() }).then(
      close,
    );
  return (
    <Form form={form} submit="Install" onSubmit={submit} onCancel={close}>
      <Text>
        Runs Salt&apos;s bootstrap script and applies no states. The script and its options come from the host&apos;s
        usual configuration, if it has one.
      </Text>
      <TextInput
        label="Salt version"
        description="A release such as 3006.9, or 3008 for the newest of that line."
        required
        data-autofocus
        {...form.getInputProps("saltVersion")}
      />
    </Form>
  );
}

export function openInstallSalt(hosts: readonly Target[]): void {
  openDialog(`Install or upgrade Salt on ${nameOf(hosts)}`, (close) => <InstallSalt hosts={hosts} close={close} />);
}
