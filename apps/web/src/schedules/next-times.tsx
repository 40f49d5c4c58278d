import { Stack, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { describeError, problemsOf } from "#api/errors.ts";
import { Loading } from "#ui/loaded.tsx";
import { Notice } from "#ui/tone.tsx";
import { describeCron } from "./schedule.ts";

function inZone(time: string, timeZone?: string): string {
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" } as const;
  return new Date(time).toLocaleString(undefined, { ...day, ...clock, timeZone });
}

export function NextTimes({ cron: typed, timezone }: { cron: string; timezone: string }): ReactNode {
  const [cron] = useDebouncedValue(typed, 250);
  const { data, error } = useQuery(
    trpc.schedules.preview.queryOptions({ cron, timezone }, { placeholderData: keepPreviousData }),
  );
  if (error) {
    const problem = problemsOf(error).find(({ argument }) => argument === "cron");
    return <Notice tone="warn">{problem ? `The cron expression ${problem.message}` : describeError(error)}</Notice>;
  }
  if (!data) return <Loading />;
  return (
    <div className="panel">
      <div className="toolbar" style={{ minHeight: 36 }}>
        <Text component="output" fw={500}>
          {describeCron(cron)}
        </Text>
      </div>
      <Stack component="ol" aria-label="Next times" gap={2} m={0} px={10} py={8}>
        {data.map((time) => (
          <li key={time} style={{ display: "flex", flexWrap: "wrap", justifyContent: "space-between", columnGap: 12 }}>
            <time dateTime={time}>{inZone(time, timezone)}</time>
            {inZone(time) !== inZone(time, timezone) && <span className="dimmed">{inZone(time)} here</span>}
          </li>
        ))}
      </Stack>
    </div>
  );
}
