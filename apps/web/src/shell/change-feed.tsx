import { Affix, Notification } from "@mantine/core";
import { useDebouncedValue, useDocumentVisibility } from "@mantine/hooks";
import { useSubscription } from "@trpc/tanstack-react-query";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { queryClient, sessionQuery, trpc } from "#api/client.ts";

const ALSO_STALE: Record<string, string[]> = {
  approvals: ["overview"],
  configurations: ["versions"],
  hosts: ["overview"],
  rollouts: ["overview", "schedules"],
  runs: ["rollouts", "overview", "workers"],
  members: ["account", "invitations", "teams"],
};

/** A fetch under way may have missed the change. It is left to finish, or a busy team's lists would never arrive. */
async function refresh(router: string): Promise<void> {
  const filter = { queryKey: [[router]] };
  if (queryClient.isFetching(filter) > 0) await queryClient.invalidateQueries(filter, { cancelRefetch: false });
  await queryClient.invalidateQueries(filter, { cancelRefetch: false });
}

export function Reconnecting({ active }: { active: boolean }): ReactNode {
  const [lasting] = useDebouncedValue(active, 2000);
  if (!active || !lasting) return null;
  return (
    <Affix position={{ bottom: 16, right: 16 }}>
      <Notification loading withCloseButton={false} withBorder title="Reconnecting to the console">
        Runs go on meanwhile, and this page catches up by itself.
      </Notification>
    </Affix>
  );
}

/**
 * Keeps what is on screen current. Over HTTP/1.1 a browser has six connections for all of its tabs, so a tab holds one
 * stream at most: none while it is hidden, and only the run's own on a run's page.
 */
export function ChangeFeed(): ReactNode {
  const visible = useDocumentVisibility() === "visible";
  const onRunPage = /^\/runs\/[\da-f-]{36}$/.test(usePathname());
  const feed = useSubscription(
    trpc.changes.follow.subscriptionOptions(undefined, {
      enabled: visible && !onRunPage,
      onData: ({ topics }) => {
        for (const router of new Set(topics.flatMap((topic) => [topic, ...(ALSO_STALE[topic] ?? [])])))
          void refresh(router);
      },
      onError: () => void queryClient.invalidateQueries(sessionQuery),
    }),
  );
  return <Reconnecting active={feed.status === "connecting"} />;
}
