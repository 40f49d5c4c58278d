import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { plural } from "#ui/format.ts";
import { TextLink } from "#ui/link.tsx";
import { Notice } from "#ui/tone.tsx";
import { useWorkers } from "./use-workers.ts";

/** Warns of runs that nothing will pick up. */
export function UnservedPools(): ReactNode {
  const pools = useWorkers().data?.pools.filter(({ workers, queued }) => workers === 0 && queued > 0) ?? [];
  return pools.map(({ name, queued }) => (
    <Notice key={name} tone="warn">
      <Text>
        No worker serves the pool {name}, where {plural(queued, "run waits", "runs wait")}. Start{" "}
        <code>salt-console worker --pool {name}</code>, or see the <TextLink href="/workers">workers</TextLink>.
      </Text>
    </Notice>
  ));
}
