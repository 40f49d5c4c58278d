import { Checkbox, type CheckboxProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { HostSummary } from "#hosts/host.ts";
import { useRole } from "#shell/session.ts";
import { Tag } from "#ui/tone.tsx";

export function ProtectedTag({ host }: { host: HostSummary }): ReactNode {
  if (!host.protectedAs) return null;
  return <Tag tone="info">{host.protected ? "Protected" : `Protected as ${host.protectedAs}`}</Tag>;
}

export function ProtectedField({ host, ...checkbox }: CheckboxProps & { host?: HostSummary }): ReactNode {
  const locked = !useRole("admin") && host?.protected;
  const twin = host?.protectedAs && !host.protected;
  return (
    <Checkbox
      label="Protected"
      description={
        twin
          ? `It is the same machine as ${host.protectedAs}, so it is protected either way.`
          : "Every change to it needs a second person's approval. Only an admin can lift this."
      }
      disabled={locked}
      {...checkbox}
    />
  );
}
