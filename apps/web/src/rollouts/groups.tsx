import { Stack, Text, Title, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import { Mark, STATUS_LOOKS } from "#runs/status.tsx";
import { FirstOf } from "#ui/first-of.tsx";
import { plural } from "#ui/format.ts";
import { TextLink } from "#ui/link.tsx";
import { Findings } from "./findings.tsx";
import type { Rollout } from "./status.tsx";
import classes from "./rollouts.module.css";

interface GroupsProps {
  rollout: Rollout;
  /** The key of the group that is open. */
  value: string | null;
  onChange: (key: string | null) => void;
}

/** The hosts that failed alike or changed the same states, the worst first. */
export function Groups({ rollout: { groups, runs, finishedAt }, value, onChange }: GroupsProps): ReactNode {
  // Until one is chosen, the cause of the worst failure is shown unasked.
  const open = value ?? groups.find(({ status }) => status === "failed" || status === "lost")?.key;
  return (
    <section className="panel" aria-label="Outcomes">
      <div className="toolbar">
        <Title order={2}>Outcomes</Title>
      </div>
      {groups.length === 0 && (
        <Text c="dimmed" p="sm">
          {finishedAt ? "Nothing ran." : "As runs end, hosts that fail alike or change alike are grouped here."}
        </Text>
      )}
      <FirstOf items={groups} noun="outcome" count={20}>
        {(shown) =>
          shown.map(({ key, status, label, count, runId }) => (
            <div key={key} className={classes.group}>
              <UnstyledButton aria-expanded={key === open} onClick={() => onChange(key === value ? null : key)}>
                <Mark look={STATUS_LOOKS[status]} iconOnly />
                <Text span flex={1} lineClamp={2}>
                  {label}
                </Text>
                <Text span c="dimmed">
                  {plural(count, "host")}
                </Text>
              </UnstyledButton>
              {key === open && (
                <Stack gap="sm" p="sm">
                  <Text c="dimmed">
                    As on <TextLink href={`/runs/${runId}`}>{runs.find(({ id }) => id === runId)?.hostName}</TextLink>:
                  </Text>
                  <Findings runId={runId} />
                </Stack>
              )}
            </div>
          ))
        }
      </FirstOf>
    </section>
  );
}
