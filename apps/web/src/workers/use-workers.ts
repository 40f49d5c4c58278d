import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "#api/client.ts";

export type Workforce = RouterOutputs["workers"]["list"];

/** A worker that dies tells nobody, so this asks again and again. */
export function useWorkers(): { data: Workforce | undefined; error: unknown; refetch: () => unknown } {
  return useQuery(trpc.workers.list.queryOptions(undefined, { refetchInterval: 5000 }));
}
