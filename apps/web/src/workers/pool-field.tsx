import { Autocomplete, type AutocompleteProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useWorkers } from "./use-workers.ts";

export function PoolField(props: AutocompleteProps): ReactNode {
  const pools = useWorkers().data?.pools;
  const unserved = pools && props.value && !pools.some(({ name, workers }) => name === props.value && workers > 0);
  return (
    <Autocomplete
      label="Worker pool"
      description={
        unserved
          ? "No worker serves this pool now, so the host's runs would wait for one."
          : "Only this pool's workers connect to the host. For networks that not every worker reaches."
      }
      data={pools?.map(({ name }) => name)}
      filter={({ options }) => options}
      spellCheck={false}
      required
      {...props}
    />
  );
}
