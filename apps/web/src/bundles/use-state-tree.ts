import type { Layer } from "@salt/core/model";
import { useQueries } from "@tanstack/react-query";
import { IMMUTABLE, trpc } from "#api/client.ts";

interface StateTree {
  /** True only once that is known of every layer. */
  lacksTopFile: boolean;
  slsNames: string[];
}

/** What these layers offer Salt together. */
export function useStateTree(layers: readonly Layer[]): StateTree {
  const bundles = useQueries({
    queries: layers.map(({ source }) => trpc.bundles.describe.queryOptions({ id: source }, IMMUTABLE)),
  });
  const names = layers.flatMap(({ mount }, index) => {
    const prefix = mount.split("/").filter(Boolean);
    return bundles[index]?.data?.slsNames.map((name) => [...prefix, name].join(".")) ?? [];
  });
  return {
    lacksTopFile:
      layers.length > 0 && bundles.every(({ data }, index) => data && (!data.hasTopFile || layers[index]?.mount)),
    slsNames: [...new Set(names)],
  };
}
