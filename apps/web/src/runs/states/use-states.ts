import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, queryClient } from "#api/client.ts";
import type { State } from "./state-item.tsx";

const PAUSE_MS = 200;

/** While a run goes on, asks only for the states that it has added. Its result then replaces them all. */
export function statesQuery(runId: string, finished: boolean): UseQueryOptions<State[]> {
  const liveKey = ["states", runId, false];
  return {
    queryKey: ["states", runId, finished],
    queryFn: async () => {
      const known = finished ? [] : (queryClient.getQueryData<State[]>(liveKey) ?? []);
      return [...known, ...(await api.runs.states.query({ id: runId, fromOrder: (known.at(-1)?.order ?? -1) + 1 }))];
    },
    placeholderData: () => queryClient.getQueryData<State[]>(liveKey),
    staleTime: finished ? "static" : Infinity,
    structuralSharing: false,
  };
}

export function useStates(runId: string, done: number, finished: boolean): UseQueryResult<State[]> {
  const query = useQuery({ ...statesQuery(runId, finished), initialData: done === 0 && !finished ? [] : undefined });
  const { data, isFetching, refetch } = query;
  const behind = !finished && !isFetching && (data?.length ?? 0) < done;
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(() => void refetch(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [behind, refetch]);
  return query;
}
