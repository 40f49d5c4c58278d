import { MultiSelect } from "@mantine/core";
import { keepPreviousData, useQueries, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { trpc } from "#api/client.ts";

const NAMED = 100;

export function HostsField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const [search, setSearch] = useState("");
  const found = useQuery(trpc.hosts.list.queryOptions({ search, limit: 20 }, { placeholderData: keepPreviousData }));
  const chosen = useQueries({ queries: value.slice(0, NAMED).map((id) => trpc.hosts.get.queryOptions({ id })) });
  const names = new Map([
    ...value.map(
      (id, index) => [id, chosen[index]?.data?.name ?? (chosen[index]?.isError ? "(removed)" : id)] as const,
    ),
    ...(found.data?.items ?? []).map(({ id, name }) => [id, name] as const),
  ]);
  return (
    <MultiSelect
      aria-label={label}
      placeholder="Hosts"
      flex="1 1 200px"
      searchable
      hidePickedOptions
      searchValue={search}
      onSearchChange={setSearch}
      filter={({ options }) => options}
      data={[...names].map(([id, name]) => ({ value: id, label: name }))}
      nothingFoundMessage="None has that name"
      value={value}
      onChange={onChange}
    />
  );
}
