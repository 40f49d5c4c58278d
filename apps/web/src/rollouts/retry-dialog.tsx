import { Checkbox, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { Form } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { Notice } from "#ui/tone.tsx";
import type { Rollout } from "./status.tsx";

export function leftOver({ counts }: Rollout): { failed: number; unreached: number } {
  const { failed = 0, lost = 0, skipped = 0, cancelled = 0 } = counts;
  return { failed: failed + lost, unreached: skipped + cancelled };
}

export function RetryForm({ rollout, close }: { rollout: Rollout; close: () => void }): ReactNode {
  const { id, configuration, version, counts } = rollout;
  const router = useRouter();
  const { failed, unreached } = leftOver(rollout);
  const newest = useQuery(trpc.configurations.get.queryOptions({ id: configuration.id })).data?.latest;
  const form = useForm({ initialValues: { skipped: failed === 0, latest: false } });
  const retry = async (): Promise<void> => {
    router.push(`/rollouts/${(await api.rollouts.retry.mutate({ id, ...form.values })).id}`);
    close();
  };
  const count = failed + (form.values.skipped ? unreached : 0);
  return (
    <Form submit={`Run on ${plural(count, "host")}`} onSubmit={retry} onCancel={close}>
      <Text>Starts a new rollout with the same options and pace. Hosts that succeeded are left alone.</Text>
      {counts.lost && (
        <Notice tone="warn">
          {plural(counts.lost, "run was", "runs were")} lost, so Salt may have applied some or all of the states there.
        </Notice>
      )}
      {failed > 0 && unreached > 0 && (
        <Checkbox
          label={`Also the ${plural(unreached, "host that was", "hosts that were")} skipped or cancelled`}
          {...form.getInputProps("skipped", { type: "checkbox" })}
        />
      )}
      {newest !== undefined && newest > version.number && (
        <Checkbox
          label={`Use version ${newest}, the newest, in place of version ${version.number}`}
          {...form.getInputProps("latest", { type: "checkbox" })}
        />
      )}
    </Form>
  );
}
