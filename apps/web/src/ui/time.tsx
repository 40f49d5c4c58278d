import { useInterval } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { formatDuration, formatMoment, formatRelative } from "./format.ts";

type Moment = Date | string;

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), everyMs, { autoInvoke: true });
  return now;
}

export function RelativeTime({ at }: { at: Moment }): ReactNode {
  const moment = new Date(at);
  const now = useNow(30_000);
  return (
    <time dateTime={moment.toISOString()} title={formatMoment(moment)}>
      {formatRelative(moment, now)}
    </time>
  );
}

function Stopwatch({ from }: { from: number }): ReactNode {
  const now = useNow(1000);
  return now - from < 1000 ? "0s" : formatDuration(Math.floor((now - from) / 1000) * 1000);
}

/** Counts on while there is no end. */
export function Duration({ from, to }: { from: Moment; to?: Moment | null }): ReactNode {
  const start = new Date(from).getTime();
  return <time>{to ? formatDuration(new Date(to).getTime() - start) : <Stopwatch from={start} />}</time>;
}
