import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { complain } from "#api/use-action.ts";
import { Card } from "./card.tsx";
import { signOut } from "./client.ts";

export function NoTeam({ email }: { email: string }): ReactNode {
  return (
    <Card
      title="You are in no team"
      description={`Ask a team's admin for an invitation link for ${email}, and open it.`}
    >
      <Button variant="default" onClick={() => void signOut().catch(complain)}>
        Sign out
      </Button>
    </Card>
  );
}
