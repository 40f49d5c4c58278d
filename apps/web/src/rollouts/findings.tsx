import { Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { FailureNotice } from "#runs/failure.tsx";
import { StateReport } from "#runs/states/state-item.tsx";
import { Mark, OUTCOME_LOOKS } from "#runs/status.tsx";
import { useRole } from "#shell/session.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { Loaded } from "#ui/loaded.tsx";

/** Why a finished run failed, or else what it changed or would change. */
export function Findings({ runId }: { runId: string }): ReactNode {
  const operates = useRole("operator");
  const failure = useQuery(trpc.runs.get.queryOptions({ id: runId })).data?.failure;
  const query = useQuery(trpc.runs.states.queryOptions({ id: runId }, IMMUTABLE));
  if (failure && failure.code !== "states") return <FailureNotice failure={failure} />;
  return (
    <Loaded query={query}>
      {(states) => {
        const failed = states.filter(({ outcome }) => outcome === "failed");
        const telling = failed.length > 0 ? failed : states.filter(({ outcome }) => outcome !== "unchanged");
        if (telling.length === 0) return <Text c="dimmed">No state changed.</Text>;
        return (
          <FirstOf items={telling} noun="state" count={3}>
            {(shown) =>
              shown.map((state) => (
                <Stack key={state.order} gap={6}>
                  <Group gap="0 8px">
                    <Mark look={OUTCOME_LOOKS[state.outcome]} iconOnly />
                    <Text fw={500} className="verbatim">
                      {state.id || state.sls}
                    </Text>
                    <code className="dimmed">{state.function}</code>
                  </Group>
                  {operates && <StateReport runId={runId} state={state} />}
                </Stack>
              ))
            }
          </FirstOf>
        );
      }}
    </Loaded>
  );
}
