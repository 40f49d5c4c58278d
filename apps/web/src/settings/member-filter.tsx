import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { FilterSelect } from "#ui/filters.tsx";

export function MemberFilter(bound: { value: string | null; onChange: (value: string | null) => void }): ReactNode {
  const members = useQuery(trpc.members.list.queryOptions()).data ?? [];
  return (
    <FilterSelect
      label="Person"
      searchable
      limit={50}
      data={members.map(({ userId, name }) => ({ value: userId, label: name }))}
      {...bound}
    />
  );
}
