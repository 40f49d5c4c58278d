"use client";

import { ModalsProvider } from "@mantine/modals";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { seatOf, sessionQuery } from "#api/client.ts";
import { NoTeam } from "#auth/no-team.tsx";
import { Loaded, Loading } from "#ui/loaded.tsx";
import { Frame } from "./frame.tsx";
import { SessionContext } from "./session.ts";

function ToSignIn(): ReactNode {
  const router = useRouter();
  useEffect(() => {
    router.replace(`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`);
  }, [router]);
  return <Loading />;
}

/** Everything behind the sign-in. */
export function Console({ children }: { children: ReactNode }): ReactNode {
  const me = useQuery(sessionQuery);
  return (
    <Loaded query={me}>
      {({ user, team, ...rest }) => {
        if (!user) return <ToSignIn />;
        if (!team) return <NoTeam email={user.email} />;

        return (
          <SessionContext key={seatOf({ user, team })} value={{ ...rest, user, team }}>
            <ModalsProvider>
              <Frame>{children}</Frame>
            </ModalsProvider>
          </SessionContext>
        );
      }}
    </Loaded>
  );
}
