import { useDocumentVisibility } from "@mantine/hooks";
import type { RouterOutputs } from "@salt/api";
import { useEffect, useRef, useState } from "react";
import { api } from "#api/client.ts";
import { complain } from "#api/use-action.ts";
import { LogWindow, PAGE_LINES } from "./log/log-window.ts";

export type Run = RouterOutputs["runs"]["get"];
type LiveRun = Omit<Run, "options" | "command" | "lastGoodRunId" | "commits">;

export interface RunStream {
  log: LogWindow;
  /** The run as the stream last told of it. */
  live?: LiveRun;
  connecting: boolean;
  error?: unknown;
}

function openLog(id: string): LogWindow {
  const load = async (from: number, count: number): Promise<{ line: number; text: string }> => ({
    line: from,
    text: (await api.runs.lines.query({ id, from, count })).text,
  });
  return new LogWindow(load, complain);
}

/** Follows a run from the last page of its log. A hidden tab lets go of the stream, and picks it up where it left off. */
export function useRunStream(id: string): RunStream {
  const [stream, setStream] = useState<RunStream>(() => ({ log: openLog(id), connecting: false }));
  const { log } = stream;
  const place = useRef<{ lastEventId?: string; ended?: boolean }>({});
  const visible = useDocumentVisibility() === "visible";
  useEffect(() => {
    const { lastEventId, ended } = place.current;
    if (!visible || ended) return;
    const set = (change: Partial<RunStream>): void => setStream((current) => ({ ...current, ...change }));
    const subscription = api.runs.follow.subscribe(
      { id, tailLines: PAGE_LINES, lastEventId },
      {
        onData({ id: eventId, data: event }) {
          place.current = { lastEventId: eventId, ended: event.type === "end" };
          if (event.type === "output") log.push(event);
          if (event.type === "run") set({ live: event.run });
        },
        onConnectionStateChange: ({ state }) => set({ connecting: state === "connecting" }),
        onError: (error) => set({ error, connecting: false }),
      },
    );
    return () => subscription.unsubscribe();
  }, [id, log, visible]);
  return stream;
}
