import { Radio, type RadioGroupProps, Stack } from "@mantine/core";
import { atLeast, type Role, ROLES } from "@salt/api/model";
import type { ReactNode } from "react";
import { useSession } from "#shell/session.ts";

export const ROLE_LOOKS: Record<Role, { label: string; description: string }> = {
  viewer: { label: "Viewer", description: "Sees hosts and outcomes, and no pillar, diffs or logs." },
  operator: {
    label: "Operator",
    description: "Edits configurations and runs them, which is root on the team's hosts.",
  },
  admin: { label: "Admin", description: "Also manages people, credentials, addresses and changed host keys." },
};

/** Offers no role above the user's own. */
export function RoleField(props: Omit<RadioGroupProps, "children">): ReactNode {
  const { team } = useSession();
  return (
    <Radio.Group label="Role" {...props}>
      <Stack gap={8}>
        {ROLES.filter((role) => atLeast(team.role, role)).map((role) => (
          <Radio key={role} value={role} {...ROLE_LOOKS[role]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
