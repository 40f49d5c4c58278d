import { Group, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { RouterInputs, RouterOutputs } from "@salt/api";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { describeError, problemsOf } from "#api/errors.ts";
import { asSentence } from "#ui/form.tsx";
import { formatNumber, plural } from "#ui/format.ts";
import { Loading } from "#ui/loaded.tsx";
import { Notice, Tag } from "#ui/tone.tsx";
import { describeStrategy, type PlanDraft, rowsOf } from "./plan.ts";
import classes from "./rollouts.module.css";

type Preview = RouterOutputs["rollouts"]["preview"];
export type PreviewQuery = UseQueryResult<Preview>;

const NAMED_PER_ROW = 12;
const FIELD_NAMES: Record<string, string> = {
  "strategy.canary": "The canary",
  "strategy.batch": "The batch size",
  "strategy.maxFailures": "The failures allowed",
};

/** Keyed with the configurations, so that a new version renews it, and not every run of the team. */
export function usePlanPreview<Draft extends PlanDraft>(
  draft: Draft,
  toRequest: (draft: Draft) => RouterInputs["rollouts"]["preview"],
): PreviewQuery {
  // As text, so that an equal draft made anew by each render does not restart the wait.
  const [text] = useDebouncedValue(JSON.stringify(draft), 250);
  const settled = JSON.parse(text) as Draft;
  return useQuery({
    queryKey: [["configurations", "plan"], settled],
    queryFn: async () => api.rollouts.preview.query(toRequest(settled)),
    enabled: settled.configurationId !== null,
    placeholderData: keepPreviousData,
    retry: false,
  });
}

export function PlanPreview({ preview: { data, error, isLoading } }: { preview: PreviewQuery }): ReactNode {
  if (error) {
    const [problem] = problemsOf(error);
    const field = problem && FIELD_NAMES[problem.argument];
    return <Notice tone="warn">{field ? `${field} ${problem.message}.` : describeError(error)}</Notice>;
  }
  if (isLoading) return <Loading />;
  if (!data) return <Notice tone="quiet">Choose a configuration to see the hosts and their batches.</Notice>;
  const hosts = data.batches.flat();
  if (hosts.length === 0)
    return <Notice tone="warn">No host matches. List some hosts, or give a tag that is in use.</Notice>;
  const guarded = hosts.filter((host) => host.needsApproval).length;
  return (
    <>
      <section className="panel" aria-label="Plan">
        <div className="toolbar" style={{ minHeight: 36 }}>
          <Text component="output" fw={500}>
            Version {data.version} on {plural(hosts.length, "host")}
          </Text>
          <Text c="dimmed">{asSentence(describeStrategy(data.strategy))}</Text>
        </div>
        <ol className={classes.batches}>
          {rowsOf(data.batches, data.strategy.canary > 0).map(({ name, items }) => (
            <li key={name}>
              <Text c="dimmed">{name}</Text>
              <Group gap={4}>
                {items.slice(0, NAMED_PER_ROW).map((host) => (
                  <Tag key={host.id} tone={host.needsApproval ? "warn" : "quiet"}>
                    {host.name}
                  </Tag>
                ))}
                {items.length > NAMED_PER_ROW && `and ${formatNumber(items.length - NAMED_PER_ROW)} more`}
              </Group>
            </li>
          ))}
        </ol>
      </section>
      {guarded > 0 && (
        <Notice tone="warn">
          {plural(guarded, "host is", "hosts are")} protected, so a second person must approve first.
        </Notice>
      )}
    </>
  );
}
