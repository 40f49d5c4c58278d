"use client";

import { Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterInputs } from "@salt/api";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { NO_OPTIONS, optionsFrom, RunOptionFields } from "#runs/run-options.tsx";
import { Fold } from "#ui/fold.tsx";
import { Form } from "#ui/form.tsx";
import { Page } from "#ui/page.tsx";
import { PlanFields } from "./plan-fields.tsx";
import { usePlanPreview } from "./plan-preview.tsx";
import { NO_STRATEGY, type PlanDraft, planOf } from "./plan.ts";
import { useTickedHosts } from "./ticked-hosts.tsx";

type Draft = PlanDraft & { options: typeof NO_OPTIONS };

const MODES = { apply: "Apply", "dry-run": "Dry run" };

function requestOf(draft: Draft): RouterInputs["rollouts"]["start"] {
  return { ...planOf(draft), options: optionsFrom(draft.options) };
}

export function NewRollout(): ReactNode {
  const router = useRouter();
  const asked = useSearchParams();
  const [ticked, setTicked] = useTickedHosts();
  const hosts = asked.get("hosts") === "ticked" ? ticked : [];
  const [usual, ...others] = new Set(hosts.map((host) => host.configurationId));
  const form = useForm<Draft>({
    initialValues: {
      configurationId: asked.get("configurationId") ?? (usual && others.length === 0 ? usual : null),
      mode: "apply",
      hostIds: hosts.map(({ id }) => id),
      tags: asked.getAll("tag"),
      strategy: NO_STRATEGY,
      options: NO_OPTIONS,
    },
  });
  const preview = usePlanPreview(form.values, requestOf);
  const start = async (): Promise<void> => {
    const { id } = await api.rollouts.start.mutate(requestOf(form.values));
    if (hosts.length > 0) setTicked([]);
    router.push(`/rollouts/${id}`);
    // The button stays busy until the rollout's page has taken over, so that a double click starts one rollout.
    await new Promise(() => {});
  };
  const verb = form.values.mode === "apply" ? "Start rollout" : "Start dry run";
  return (
    <Page title="New rollout" parent={{ label: "Rollouts", href: "/rollouts" }}>
      <Form form={form} submit={preview.data?.needsApproval ? "Ask for approval" : verb} onSubmit={start}>
        <Stack gap={18}>
          <PlanFields form={form} preview={preview} modes={MODES}>
            <Fold title="Options for this rollout only">
              <Stack gap="sm" p="sm">
                <RunOptionFields form={form} />
              </Stack>
            </Fold>
          </PlanFields>
        </Stack>
      </Form>
    </Page>
  );
}
