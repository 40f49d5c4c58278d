import { skipToken, useQuery } from "@tanstack/react-query";
import { trpc } from "#api/client.ts";
import type { Run } from "#runs/use-run-stream.ts";
import type { Rollout } from "./status.tsx";

/** Every run of a rollout has the same. Undefined until they are loaded. */
export function useOptions({ runs: [first] }: Rollout): Run["options"] | undefined {
  return useQuery(trpc.runs.get.queryOptions(first ? { id: first.id } : skipToken)).data?.options;
}
