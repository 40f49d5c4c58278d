import { isFinished } from "@salt/api/model";
import type { UseQueryOptions } from "@tanstack/react-query";
import { api, queryClient, trpc } from "#api/client.ts";
import { statesQuery } from "./states/use-states.ts";
import type { Run } from "./use-run-stream.ts";

/** Its stream keeps a run current, so what was fetched on the way to its page is not fetched again there. */
const FRESH_MS = 2000;

export function runQuery(id: string): UseQueryOptions<Run> {
  return {
    queryKey: trpc.runs.get.queryKey({ id }),
    staleTime: FRESH_MS,
    async queryFn() {
      const run = await api.runs.get.query({ id });
      // Asked for now, so that they are on their way while the page and its terminal are drawn.
      if (run.progress.done > 0) void queryClient.prefetchQuery(statesQuery(id, isFinished(run.status)));
      return run;
    },
  };
}
