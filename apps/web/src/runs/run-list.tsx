import type { RouterInputs } from "@salt/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { GitCompareArrows } from "lucide-react";
import { parseAsArrayOf, parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { useRole } from "#shell/session.ts";
import { ButtonLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Pager, useCursor } from "#ui/pager.tsx";
import { SelectionBar } from "#ui/selection-bar.tsx";
import { RunTable } from "./run-table.tsx";

export type RunFilter = Exclude<RouterInputs["runs"]["list"], void>;

/** A page of runs, of which any two can be ticked and compared. */
export function RunList({
  filter,
  empty,
  ofOneHost,
}: {
  filter: RunFilter;
  empty: ReactNode;
  ofOneHost?: boolean;
}): ReactNode {
  const runs = useQuery(
    trpc.runs.list.queryOptions({ ...filter, cursor: useCursor() }, { placeholderData: keepPreviousData }),
  );
  const [picked, setPicked] = useQueryState("compare", parseAsArrayOf(parseAsString).withDefault([]));
  const compares = useRole("operator");
  const onToggle = (id: string): void =>
    void setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked.slice(-1), id]);
  // Ids sort by time.
  const [from, to] = picked.toSorted();
  return (
    <Loaded query={runs}>
      {({ items, nextCursor }) => (
        <>
          <RunTable
            runs={items}
            empty={empty}
            find={filter.search}
            ofOneHost={ofOneHost}
            picking={compares ? { picked, onToggle } : undefined}
          />
          <Pager next={nextCursor} />
          {from && (
            <SelectionBar
              summary={to ? "2 runs" : "Tick another run to compare with"}
              onClear={() => void setPicked(null)}
            >
              {to && (
                <ButtonLink href={`/runs/compare?from=${from}&to=${to}`} leftSection={<GitCompareArrows />}>
                  Compare
                </ButtonLink>
              )}
            </SelectionBar>
          )}
        </>
      )}
    </Loaded>
  );
}
