import { SegmentedControl, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { Form, openDialog } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { NO_OPTIONS, optionsFrom, RunOptionFields } from "./run-options.tsx";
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
      options: NO_OPTIONS,
    },
  });
  const submit = async (): Promise<void> => {
    const { configurationId, options, mode: chosenMode } = form.values;
    const hostIds = hosts.map(({ id }) => id);
    await start({
      hostIds,
      mode: chosenMode,
      configurationId: configurationId ?? undefined,
      options: optionsFrom(options),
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
          { value: "dry-run", label: "Dry run" },
        ]}
        {...form.getInputProps("mode")}
      />
      <RemoteSelect
        of="configurations"
        label="Configuration"
        placeholder={usual.has(null) ? "Choose one" : "Each host's usual one"}
        {...form.getInputProps("configurationId")}
      />
      <RunOptionFields form={form} />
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
