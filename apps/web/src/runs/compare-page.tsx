"use client";

import { Group, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { Comparison } from "#configurations/comparison.tsx";
import { Restore } from "#configurations/restore.tsx";
import { Located } from "#shell/located.tsx";
import { FirstOf } from "#ui/first-of.tsx";
import { Fold } from "#ui/fold.tsx";
import { plural } from "#ui/format.ts";
import { Page } from "#ui/page.tsx";
import { RunTable } from "./run-table.tsx";
import { type State, StateReport } from "./states/state-item.tsx";
import { Mark, OUTCOME_LOOKS } from "./status.tsx";

type Side = "from" | "to";
const SIDES = [
  ["from", "In the first run"],
  ["to", "In the second run"],
] as const;

function Outcome({ state }: { state: State | null }): ReactNode {
  return state ? <Mark look={OUTCOME_LOOKS[state.outcome]} /> : <span className="dimmed">absent</span>;
}

function StatePair({ runs, pair }: { runs: Record<Side, string>; pair: Record<Side, State | null> }): ReactNode {
  const state = pair.to ?? pair.from;
  const title = (
    <Group flex={1} justify="space-between" gap="0 12px">
      <span>
        <strong>{state?.id}</strong> <code className="dimmed">{state?.function}</code>
      </span>
      <Group gap={8}>
        <Outcome state={pair.from} />
        <ArrowRight className="dimmed" aria-label="became" />
        <Outcome state={pair.to} />
      </Group>
    </Group>
  );
  return (
    <Fold title={title} open={pair.to?.outcome === "failed"}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} p="xs">
        {SIDES.map(([side, label]) => (
          <Stack key={side} gap={4}>
            <Text size="xs" c="dimmed">
              {label}
            </Text>
            {pair[side] ? <StateReport runId={runs[side]} state={pair[side]} /> : <Text>It had no such state.</Text>}
          </Stack>
        ))}
      </SimpleGrid>
    </Fold>
  );
}

/** The way back, when a later version of a configuration broke what an earlier one did. */
function RestoreEarlier({ from, to }: RouterOutputs["runs"]["compare"]): ReactNode {
  const router = useRouter();
  const id = from.configuration?.id ?? "";
  const broke =
    from.status === "succeeded" &&
    to.status !== "succeeded" &&
    to.configuration?.id === id &&
    to.version?.id !== from.version?.id;
  // Listed and not fetched by id, since it may have been removed.
  const [configuration] =
    useQuery(trpc.configurations.list.queryOptions({ name: to.configuration?.name }, { enabled: broke })).data?.items ??
    [];
  if (!broke || configuration?.id !== id || !from.version) return null;
  return (
    <Restore
      configuration={configuration}
      version={from.version}
      label={`Restore version ${from.version.number}`}
      onRestored={() => router.push(`/configurations/${id}?tab=versions`)}
    />
  );
}

export function ComparePage(): ReactNode {
  const parameters = useSearchParams();
  const runs = { from: parameters.get("from") ?? "", to: parameters.get("to") ?? "" };
  const query = useQuery(trpc.runs.compare.queryOptions(runs));
  return (
    <Page
      title="Two runs compared"
      parent={{ label: "History", href: "/runs" }}
      actions={query.data && <RestoreEarlier {...query.data} />}
    >
      <Located id={runs.to} query={query}>
        {({ from, to, states, sameStateCount, ...changes }) => (
          <>
            <RunTable runs={from.id === to.id ? [to] : [from, to]} />
            <Title order={2} mt="xs">
              What changed in the configuration
            </Title>
            <Comparison
              id={`${from.id} ${to.id}`}
              changes={changes}
              loadDiff={(file) => api.runs.fileDiff.query({ ...runs, ...file })}
            />
            <Title order={2} mt="xs">
              States that came out differently
            </Title>
            <Stack gap={8}>
              <FirstOf
                noun="state"
                items={states.toSorted(
                  (a, b) => Number(b.to?.outcome === "failed") - Number(a.to?.outcome === "failed"),
                )}
              >
                {(pairs) => pairs.map((pair) => <StatePair key={pair.key} runs={runs} pair={pair} />)}
              </FirstOf>
              <Text c="dimmed">
                {states.length === 0 && "None. "}
                {plural(sameStateCount, "state")} came out the same.
              </Text>
            </Stack>
          </>
        )}
      </Located>
    </Page>
  );
}
