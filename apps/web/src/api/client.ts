import type { AppRouter, RouterOutputs } from "@salt/api";
import { MutationCache, QueryCache, QueryClient, queryOptions } from "@tanstack/react-query";
import { createTRPCClient, httpBatchStreamLink, httpSubscriptionLink, retryLink, splitLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { codeOf } from "./errors.ts";

function mayPassLater(error: unknown): boolean {
  return [undefined, "INTERNAL_SERVER_ERROR", "SERVICE_UNAVAILABLE"].includes(codeOf(error));
}

function noticeSignOut(error: unknown): void {
  if (codeOf(error) === "UNAUTHORIZED") void queryClient.invalidateQueries(sessionQuery);
}

// Only the browser ever fetches, so one client can serve the whole module graph.
export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // A console on this machine or its network answers even when the browser believes that it is offline.
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && mayPassLater(error) },
    mutations: { networkMode: "always" },
  },
});

/** Each tab keeps to its own team, whichever another tab switches to. */
let teamOfTab: string | undefined;

/** The address of an API route, for this tab's team. */
export function apiUrl(path: string, parameters: Record<string, string | undefined> = {}): string {
  const given = Object.entries({ ...parameters, team: teamOfTab }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return `/api/${path}${given.length > 0 ? "?" : ""}${new URLSearchParams(given)}`;
}

export const api = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: [
        // EventSource gives up for good on an error page, such as a proxy's while the console restarts.
        retryLink({ retry: ({ error }) => mayPassLater(error), retryDelayMs: () => 2000 }),
        httpSubscriptionLink({ url: () => apiUrl("trpc") }),
      ],
      // Queries go by POST too: their inputs can be long, and can hold pillar that a proxy would log.
      false: httpBatchStreamLink({
        url: "/api/trpc",
        maxItems: 50,
        methodOverride: "POST",
        headers: () => (teamOfTab ? { "x-team-id": teamOfTab } : {}),
      }),
    }),
  ],
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });

/** For what never changes once it exists, such as a bundle or a version. */
export const IMMUTABLE = { staleTime: "static" } as const;

type Me = RouterOutputs["account"]["me"];

/** What decides which data a tab may hold. */
export function seatOf({ user, team }: Pick<Me, "user" | "team">): string {
  return `${user?.id} ${team?.id} ${team?.role}`;
}

export const sessionQuery = queryOptions({
  queryKey: trpc.account.me.queryKey(),
  queryFn: async ({ queryKey }): Promise<Me> => {
    let me = await api.account.me.query();
    if (teamOfTab && !me.team) {
      teamOfTab = undefined;
      me = await api.account.me.query();
    }
    teamOfTab ??= me.team?.id;
    const own = queryClient.getQueryCache().find<Me>({ queryKey });
    if (own?.state.data && seatOf(own.state.data) !== seatOf(me))
      queryClient.removeQueries({ predicate: ({ queryHash }) => queryHash !== own.queryHash });
    return me;
  },
});

export async function switchTeam(id: string): Promise<void> {
  await api.teams.switch.mutate({ id });
  teamOfTab = id;
  await queryClient.refetchQueries(sessionQuery);
}
