import { TagsInput, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { RouterInputs } from "@salt/api";
import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { useStateTree } from "#bundles/use-state-tree.ts";
import { LintNotice } from "#configurations/lint-notice.tsx";
import { type MappingDraft, MappingField, requireMapping } from "#values/mapping-field.tsx";

export interface OptionsDraft {
  sls: string[];
  stateId: string;
  pillar: MappingDraft;
}

export const NO_OPTIONS: OptionsDraft = { sls: [], stateId: "", pillar: {} };

export function optionsFrom({ sls, stateId, pillar: draft }: OptionsDraft): RouterInputs["runs"]["start"]["options"] {
  const pillar = requireMapping("The pillar override", draft);
  return {
    sls: sls.length > 0 ? sls : undefined,
    stateId: stateId || undefined,
    pillar: Object.keys(pillar).length > 0 ? pillar : undefined,
  };
}

interface Values {
  configurationId: string | null;
  options: OptionsDraft;
}

/** What one run may do differently from its configuration. */
export function RunOptionFields<Form extends Values>({ form }: { form: UseFormReturnType<Form> }): ReactNode {
  const { configurationId, options } = form.values;
  const input = configurationId ? { id: configurationId } : skipToken;
  const content = useQuery(trpc.configurations.get.queryOptions(input)).data?.content;
  const { slsNames } = useStateTree(content?.arguments.local_state_tree ?? []);
  return (
    <>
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
        onChange={form.getInputProps("options.pillar").onChange}
      />
    </>
  );
}
