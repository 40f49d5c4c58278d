import { Button, type ButtonProps, Group, Stack, Text } from "@mantine/core";
import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useLeavingAction } from "#api/use-action.ts";
import type { HostSummary } from "#hosts/host.ts";
import { Findings } from "#rollouts/findings.tsx";
import { useStartRun } from "#runs/use-start-run.ts";
import { useRole } from "#shell/session.ts";
import { plural } from "#ui/format.ts";
import { Link, TextLink } from "#ui/link.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Notice, Tag } from "#ui/tone.tsx";

type Drift = HostSummary["drift"][number];

export function describeDrift({ pending, configuration }: Drift): string {
  return `${plural(pending, "state")} of ${configuration.name} would change`;
}

export function DriftTag({ host }: { host: HostSummary }): ReactNode {
  if (host.drift.length === 0) return null;
  return (
    <Link href={`/hosts/${host.id}`} title={host.drift.map(describeDrift).join("\n")}>
      <Tag tone="warn">Drifted</Tag>
    </Link>
  );
}

/** Applies the very version whose dry run found the drift. */
export function CorrectButton({
  host,
  drift,
  ...button
}: ButtonProps & { host: HostSummary; drift: Drift }): ReactNode {
  const { again } = useStartRun();
  const correct = useLeavingAction(() => again({ id: drift.runId, mode: "apply" }));
  if (!useRole("operator")) return null;
  return (
    <Button
      leftSection={<Wrench />}
      aria-label={`Correct ${drift.configuration.name} on ${host.name}`}
      disabled={correct.isPending || correct.isSuccess}
      onClick={() => correct.mutate()}
      {...button}
    >
      Correct
    </Button>
  );
}

export function DriftNotices({ host }: { host: HostSummary }): ReactNode {
  return host.drift.map((drift) => (
    <Notice key={drift.runId} tone="warn" title={`Drifted: ${describeDrift(drift)}`}>
      <Stack gap="sm">
        <Findings runId={drift.runId} />
        <Group gap="4px 12px">
          <CorrectButton host={host} drift={drift} />
          <Text c="dimmed">
            First seen <RelativeTime at={drift.since} />.{" "}
            <TextLink href={`/runs/${drift.runId}`}>Open the dry run</TextLink>
          </Text>
        </Group>
      </Stack>
    </Notice>
  ));
}
