import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { switchTeam, trpc } from "#api/client.ts";
import { codeOf } from "#api/errors.ts";
import { useAction } from "#api/use-action.ts";
import { Empty, Loaded, Loading } from "#ui/loaded.tsx";
import { useSession } from "./session.ts";

/** Loads the object that a link names, and offers to switch teams when it lies in another of the user's. */
export function Located<Data>({ id, ...loaded }: { id: string } & ComponentProps<typeof Loaded<Data>>): ReactNode {
  const missing = codeOf(loaded.query.error) === "NOT_FOUND";
  const { teams } = useSession();
  const { data, isLoading } = useQuery(trpc.teams.locate.queryOptions({ id }, { enabled: missing }));
  const team = teams.find(({ id: teamId }) => teamId === data?.teamId);
  const switchTo = useAction(switchTeam);
  if (isLoading) return <Loading />;
  if (!missing || !team) return <Loaded {...loaded} />;
  return (
    <Empty
      icon={Users}
      title={`This belongs to ${team.name}`}
      action={<Button onClick={() => switchTo.mutate(team.id)}>Switch to {team.name}</Button>}
    >
      You are a member of that team too.
    </Empty>
  );
}
