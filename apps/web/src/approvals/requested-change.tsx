import { Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { Comparison } from "#configurations/comparison.tsx";
import { useRole } from "#shell/session.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { TextLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import type { Approval } from "./approval.ts";

type Runs = Approval["groups"][number];

function Difference({ id, run }: { id: string; run: Runs[number] }): ReactNode {
  const request = { id, runId: run.id };
  return (
    <Loaded query={useQuery(trpc.approvals.diff.queryOptions(request))}>
      {(changes) => (
        <Comparison
          id={`approval ${run.id} ${run.baselineRunId}`}
          changes={changes}
          loadDiff={(file) => api.approvals.fileDiff.query({ ...request, ...file })}
        />
      )}
    </Loaded>
  );
}

/** What a request would change on hosts that are alike. */
export function RequestedChange({ approval, runs }: { approval: Approval; runs: Runs }): ReactNode {
  const operates = useRole("operator");
  const [first] = runs;
  const planned = runs.find((run) => run.planRunId);
  if (!first) return null;
  return (
    <Stack gap="sm" p="sm">
      <Group gap="2px 8px">
        <Text c="dimmed">{runs.length === 1 ? "The run:" : "The runs:"}</Text>
        <FirstOf items={runs} noun="host" count={30}>
          {(shown) =>
            shown.map((run) => (
              <TextLink key={run.id} href={`/runs/${run.id}`}>
                {run.hostName}
              </TextLink>
            ))
          }
        </FirstOf>
      </Group>
      <Text c="dimmed">
        {first.baselineRunId ? (
          <>
            Compared with <TextLink href={`/runs/${first.baselineRunId}`}>the last good run</TextLink> of this
            configuration there.
          </>
        ) : (
          "There is no earlier good run to compare with, so all of it is new."
        )}{" "}
        {planned && (
          <>
            Exactly this was tried in{" "}
            <TextLink href={`/runs/${planned.planRunId}`}>a dry run on {planned.hostName}</TextLink>.
          </>
        )}
      </Text>
      {operates ? (
        <Difference id={approval.id} run={first} />
      ) : (
        <Text c="dimmed">Files and arguments can hold pillar, so only operators and admins see the difference.</Text>
      )}
    </Stack>
  );
}
