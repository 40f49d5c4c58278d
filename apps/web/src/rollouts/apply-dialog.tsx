import { Text } from "@mantine/core";
import type { RouterInputs } from "@salt/api";
import { NO_CHANGES } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Form } from "#ui/form.tsx";
import { PlanPreview } from "./plan-preview.tsx";
import type { Rollout } from "./status.tsx";

type Request = RouterInputs["rollouts"]["start"];

/** The hosts on which a dry run went well and found something to change. */
export function hostsDue({ mode, runs, groups }: Rollout): string[] {
  const settled = groups.find(({ label }) => label === NO_CHANGES)?.key;
  return runs
    .filter((run) => mode === "dry-run" && run.status === "succeeded" && run.group !== settled)
    .map((run) => run.hostId);
}

interface ApplyFormProps {
  rollout: Rollout;
  options: Request["options"];
  close: () => void;
}

/** Turns a dry run into the real one: the same version and options, at the careful pace. */
export function ApplyForm({ rollout, options, close }: ApplyFormProps): ReactNode {
  const router = useRouter();
  const request = {
    configurationId: rollout.configuration.id,
    versionId: rollout.version.id,
    hostIds: hostsDue(rollout),
    options,
  };
  const preview = useQuery({ queryKey: ["plan", request], queryFn: () => api.rollouts.preview.query(request) });
  const start = async (): Promise<void> => {
    router.push(`/rollouts/${(await api.rollouts.start.mutate(request)).id}`);
    close();
  };
  return (
    <Form submit={preview.data?.needsApproval ? "Ask for approval" : "Start rollout"} onSubmit={start} onCancel={close}>
      <Text>Goes to the hosts on which this dry run found something to change.</Text>
      <PlanPreview preview={preview} />
    </Form>
  );
}
