"use client";

import { Fieldset, NumberInput, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { announce } from "#api/use-action.ts";
import { useRole } from "#shell/session.ts";
import { confirm, Form } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { Loaded } from "#ui/loaded.tsx";
import { Page, Section } from "#ui/page.tsx";

type Team = RouterOutputs["teams"]["get"];

function NameForm({ team }: { team: Team }): ReactNode {
  const form = useForm({ initialValues: { name: team.name } });
  return (
    <Form
      form={form}
      submit="Rename"
      onSubmit={() => api.teams.update.mutate(form.values).then(() => announce("Renamed the team"))}
    >
      <TextInput label="Name" required {...form.getInputProps("name")} />
    </Form>
  );
}

function RetentionForm({ team }: { team: Team }): ReactNode {
  const form = useForm({ initialValues: { retentionDays: team.retentionDays ?? ("" as number | "") } });
  const { retentionDays } = form.values;
  const save = (): Promise<void> =>
    api.teams.update
      .mutate({ retentionDays: retentionDays === "" ? null : retentionDays })
      .then(() => announce("Saved the retention"));
  const submit = async (): Promise<void> => {
    if (retentionDays === "" || retentionDays >= (team.retentionDays ?? Infinity)) return save();
    confirm({
      title: `Delete runs after ${plural(retentionDays, "day")}?`,
      body: "Runs that are already older are deleted too, with their logs. That can't be undone.",
      action: "Delete older runs",
      onConfirm: save,
    });
  };
  return (
    <Form form={form} submit="Save retention" onSubmit={submit}>
      <NumberInput
        label="Days to keep runs"
        description="Leave it empty to keep every run."
        placeholder="For ever"
        hideControls
        allowDecimal={false}
        allowNegative={false}
        {...form.getInputProps("retentionDays")}
      />
    </Form>
  );
}

export function TeamSettings(): ReactNode {
  const query = useQuery(trpc.teams.get.queryOptions());
  const manages = useRole("admin");
  return (
    <Page title="Settings">
      <Loaded query={query}>
        {(team) => (
          <Fieldset variant="unstyled" disabled={!manages}>
            <Stack gap={18}>
              <Section title="Team" description="Other teams see this name when they share a configuration.">
                <NameForm team={team} />
              </Section>
              <Section
                title="Retention"
                description="Covers finished runs and their logs. Versions and the audit log are always kept."
              >
                <RetentionForm team={team} />
              </Section>
            </Stack>
          </Fieldset>
        )}
      </Loaded>
    </Page>
  );
}
