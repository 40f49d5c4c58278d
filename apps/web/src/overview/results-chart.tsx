import { Group, Title, Tooltip, VisuallyHidden } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import type { ReactNode } from "react";
import { Mark, STATUS_LOOKS } from "#runs/status.tsx";
import { formatNumber } from "#ui/format.ts";
import { Link } from "#ui/link.tsx";
import classes from "./overview.module.css";

type Days = RouterOutputs["overview"]["get"]["days"];

const RESULTS = ["failed", "succeeded"] as const;

function nameOf(day: string): string {
  return new Date(`${day}T00:00`).toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

/** Each day leads to its runs in the history. */
export function ResultsChart({ days }: { days: Days }): ReactNode {
  const tallest = Math.max(1, ...days.map(({ succeeded, failed }) => succeeded + failed));
  return (
    <section className="panel" aria-label="Results by day">
      <div className="toolbar">
        <Title order={2} flex={1} style={{ whiteSpace: "nowrap" }}>
          Runs of the last {days.length} days
        </Title>
        <Group gap="md">
          {RESULTS.toReversed().map((result) => {
            const total = days.reduce((sum, day) => sum + day[result], 0);
            return <Mark key={result} look={{ ...STATUS_LOOKS[result], label: `${formatNumber(total)} ${result}` }} />;
          })}
        </Group>
      </div>
      <div className={classes.chart}>
        {days.map(({ day, ...counts }) => {
          const told = `${formatNumber(counts.succeeded)} succeeded, ${formatNumber(counts.failed)} failed`;
          return (
            <Tooltip key={day} label={`${nameOf(day)}: ${told}`} openDelay={0}>
              <Link href={`/runs?mode=apply&from=${day}&to=${day}`}>
                <span className={classes.column}>
                  {RESULTS.filter((result) => counts[result] > 0).map((result) => (
                    <span
                      key={result}
                      data-tone={STATUS_LOOKS[result].tone}
                      style={{ height: `${(100 * counts[result]) / tallest}%` }}
                    />
                  ))}
                </span>
                <time dateTime={day}>{nameOf(day)}</time>
                <VisuallyHidden>: {told}</VisuallyHidden>
              </Link>
            </Tooltip>
          );
        })}
      </div>
    </section>
  );
}
