import { Select, type SelectProps } from "@mantine/core";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { trpc } from "#api/client.ts";

const OFFERED = 20;

/** Chooses a host or a configuration by asking the server, since there can be thousands. */
export function RemoteSelect({ of: kind, ...select }: SelectProps & { of: "hosts" | "configurations" }): ReactNode {
  const [typed, setTyped] = useState("");
  const router = trpc[kind] as typeof trpc.configurations;
  const chosen = useQuery(router.get.queryOptions(select.value ? { id: select.value } : skipToken));
  const chosenName = chosen.data?.name ?? (chosen.isError ? "(removed)" : "…");
  const search = select.value && typed === chosenName ? "" : typed;
  const found = useQuery(router.list.queryOptions({ search, limit: OFFERED }, { placeholderData: keepPreviousData }));
  const names = new Map(found.data?.items.map(({ id, name }) => [id, name]));
  if (select.value) names.set(select.value, chosenName);
  return (
    <Select
      {...select}
      searchable
      onSearchChange={setTyped}
      data={[...names].map(([value, label]) => ({ value, label }))}
      filter={({ options }) =>
        options.filter((option) => search === "" || !("value" in option) || option.value !== select.value)
      }
      nothingFoundMessage={found.isPending ? "Loading" : "None has that name"}
    />
  );
}
