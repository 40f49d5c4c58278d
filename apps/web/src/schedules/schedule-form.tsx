import { Group, Select, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterInputs } from "@salt/api";
import type { ReactNode } from "react";
import { PlanFields } from "#rollouts/plan-fields.tsx";
import { usePlanPreview } from "#rollouts/plan-preview.tsx";
import { draftOfStrategy, NO_STRATEGY, type PlanDraft, planOf } from "#rollouts/plan.ts";
import { Form } from "#ui/form.tsx";
import { Section } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import { NextTimes } from "./next-times.tsx";
import { type Schedule, SCHEDULE_MODES } from "./schedule.ts";

type Draft = PlanDraft & Pick<Schedule, "name" | "cron" | "timezone">;

function draftOf(schedule: Schedule | undefined): Draft {
  if (schedule) {
    const { name, cron, timezone, configurationId, mode, hostIds, tags, strategy } = schedule;
    return { name, cron, timezone, configurationId, mode, hostIds, tags, strategy: draftOfStrategy(strategy) };
  }
  const { timeZone: timezone } = Intl.DateTimeFormat().resolvedOptions();
  return {
    name: "",
    cron: "0 3 * * *",
    timezone,
    configurationId: null,
    mode: "dry-run",
    hostIds: [],
    tags: [],
    strategy: NO_STRATEGY,
  };
}

interface ScheduleFormProps {
  schedule?: Schedule;
  onSave: (input: RouterInputs["schedules"]["create"]) => Promise<unknown>;
}

export function ScheduleForm({ schedule, onSave }: ScheduleFormProps): ReactNode {
  const form = useForm({ initialValues: draftOf(schedule) });
  // A check's pace, all at once and never stopping, must not become that of a change unnoticed.
  form.watch("mode", () => {
    if (!form.isDirty("strategy")) form.setFieldValue("strategy", NO_STRATEGY);
  });
  const { name, cron, timezone, ...plan } = form.values;
  const removed = new Set(schedule?.hostIds).difference(new Set(schedule?.hosts.map(({ id }) => id)));
  const hostIds = plan.hostIds.filter((id) => !removed.has(id));
  // With no host left in it, the list would be read as "every host that uses the configuration".
  const allRemoved = plan.hostIds.length > 0 && hostIds.length + plan.tags.length === 0;
  const preview = usePlanPreview({ ...plan, hostIds }, planOf);
  const zones = new Set([timezone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  const save = (): Promise<unknown> => onSave({ ...planOf(plan), name, cron, timezone, enabled: schedule?.enabled });
  return (
    <Form form={form} submit={schedule ? "Save schedule" : "Add schedule"} onSubmit={save}>
      <Stack gap={18}>
        <Section title="When" description="Missed times run once. A time is passed over while the last is still going.">
          <TextInput label="Name" required {...form.getInputProps("name")} />
          <Group align="flex-start" gap="sm">
            <TextInput
              label="Cron expression"
              description="Minute, hour, day of the month, month, day of the week."
              flex="1 1 220px"
              required
              spellCheck={false}
              classNames={{ input: "mono" }}
              {...form.getInputProps("cron")}
            />
            <Select
              label="Time zone"
              flex="1 1 220px"
              searchable
              data={[...zones]}
              nothingFoundMessage="Try a large city, as in Europe/Berlin"
              {...form.getInputProps("timezone")}
            />
          </Group>
          <NextTimes cron={cron} timezone={timezone} />
        </Section>
        <PlanFields form={form} preview={allRemoved ? undefined : preview} modes={SCHEDULE_MODES} />
        {allRemoved && <Notice tone="warn">Every listed host has been removed, so this schedule runs nothing.</Notice>}
      </Stack>
    </Form>
  );
}
