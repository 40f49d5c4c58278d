import { Anchor, Input, Stack, Text } from "@mantine/core";
import { formatMapping, type JsonObject } from "@salt/core/model";
import type { ReactNode } from "react";
import { Commits } from "#git/commit.tsx";
import { Snippet } from "#ui/copy.tsx";
import { Facts } from "#ui/facts.tsx";
import { openDialog } from "#ui/form.tsx";
import { formatNumber } from "#ui/format.ts";
import { RowLink } from "#ui/link.tsx";
import { Duration, RelativeTime } from "#ui/time.tsx";
import type { Run } from "./use-run-stream.ts";

const NAMED_SLS = 4;

export function VersionLink({
  run: { configuration, version },
}: {
  run: Pick<Run, "configuration" | "version">;
}): ReactNode {
  if (!configuration) return null;
  return (
    <RowLink href={`/configurations/${configuration.id}?tab=versions&version=${version?.id}`}>
      {configuration.name} <span className="dimmed">v{version?.number}</span>
    </RowLink>
  );
}

function Details({ run }: { run: Run }): ReactNode {
  const details = {
    Command: run.command,
    "Pillar override": run.options.pillar && formatMapping(run.options.pillar as JsonObject).trimEnd(),
    "SLS files": run.sls.join("\n"),
    "Run id": run.id,
  };
  return (
    <Stack gap="sm">
      {Object.entries(details).map(
        ([label, text]) =>
          text && (
            <Input.Wrapper key={label} label={label} labelElement="div">
              <Snippet label={label}>{text}</Snippet>
            </Input.Wrapper>
          ),
      )}
      {run.exitCode !== null && <Text>Exit code {run.exitCode}</Text>}
    </Stack>
  );
}

export function describeOptions({ sls, stateId, pillar, saltVersion }: Run["options"]): string {
  return [
    sls?.length && `only ${sls.join(", ")}`,
    stateId && `state ${stateId}`,
    pillar && "pillar override",
    saltVersion && `Salt ${saltVersion}`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function RunFacts({ run }: { run: Run }): ReactNode {
  const { facts } = run.progress;
  const moreSls = run.sls.length - NAMED_SLS;
  return (
    <Facts
      facts={{
        Host: <RowLink href={`/hosts/${run.host.id}`}>{run.host.name}</RowLink>,
        Configuration: run.configuration && <VersionLink run={run} />,
        Rollout: run.rolloutId && <RowLink href={`/rollouts/${run.rolloutId}`}>Open</RowLink>,
        Approval: run.approvalId && <RowLink href={`/approvals/${run.approvalId}`}>Open</RowLink>,
        Git: run.commits.length > 0 && <Commits commits={run.commits} />,
        Options: describeOptions(run.options),
        Started: (
          <>
            <RelativeTime at={run.createdAt} /> by {run.actor.name}
          </>
        ),
        Duration: run.startedAt && <Duration from={run.startedAt} to={run.finishedAt} />,
        "Minion id": facts?.minionId,
        Salt: facts?.saltVersion,
        SLS: run.sls.slice(0, NAMED_SLS).join(", ") + (moreSls > 0 ? ` and ${formatNumber(moreSls)} more` : ""),
        "Unversioned inputs": facts?.unversionedInputs[0] && (
          <span className="toned" data-tone="warn" title="These fed the run, and are no part of its version">
            {facts.unversionedInputs.join(", ")}
          </span>
        ),
        More: (
          <Anchor
            component="button"
            underline="always"
            onClick={() => openDialog("Run details", () => <Details run={run} />, "lg")}
          >
            Details
          </Anchor>
        ),
      }}
    />
  );
}
