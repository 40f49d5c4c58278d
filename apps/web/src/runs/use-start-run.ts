import type { RouterInputs } from "@salt/api";
import { useRouter } from "next/navigation";
import { api, queryClient } from "#api/client.ts";
import { announce } from "#api/use-action.ts";
import { plural } from "#ui/format.ts";
import { runQuery } from "./run-query.ts";

interface Starter {
  start: (request: RouterInputs["runs"]["start"]) => Promise<void>;
  again: (request: RouterInputs["runs"]["again"]) => Promise<void>;
}

/** Starts runs, and goes to where they can be watched. */
export function useStartRun(): Starter {
  const router = useRouter();
  const watch = ({ runIds }: { runIds: string[] }): void => {
    const only = runIds.length === 1 ? runIds[0] : undefined;
    if (only) void queryClient.prefetchQuery(runQuery(only));
    else announce(`Started ${plural(runIds.length, "run")}`);
    router.push(only ? `/runs/${only}` : "/runs");
  };
  return {
    start: async (request) => watch(await api.runs.start.mutate(request)),
    again: async (request) => watch(await api.runs.again.mutate(request)),
  };
}
