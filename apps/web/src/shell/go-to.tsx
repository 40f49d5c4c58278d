import { Spotlight, spotlight } from "@mantine/spotlight";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileCog, Server } from "lucide-react";
import { useRouter } from "next/navigation";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { trpc } from "#api/client.ts";
import { usePlaces } from "./places.ts";

export function GoTo(): ReactNode {
  const router = useRouter();
  const [search, setSearch] = useState("");
  const input = { search, limit: 6 };
  const options = { enabled: search !== "", placeholderData: keepPreviousData };
  const hosts = useQuery(trpc.hosts.list.queryOptions(input, options)).data?.items ?? [];
  const configurations = useQuery(trpc.configurations.list.queryOptions(input, options)).data?.items ?? [];
  const found = [
    ...hosts.map(({ id, name }) => ({ label: name, href: `/hosts/${id}`, icon: Server })),
    ...configurations.map(({ id, name }) => ({ label: name, href: `/configurations/${id}`, icon: FileCog })),
  ];
  const pages = usePlaces().filter(({ label }) => label.toLowerCase().includes(search.toLowerCase()));
  const places = [...pages, ...(search ? found : [])];
  // Mantine selects the first entry as a key is typed, which is before the server's answer.
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== "Enter" || !places[0] || document.querySelector("[data-action][data-selected]")) return;
    router.push(places[0].href);
    spotlight.close();
  };
  return (
    <Spotlight
      query={search}
      onQueryChange={setSearch}
      actions={places.map(({ label, href, icon: Icon }) => ({
        id: href,
        label,
        leftSection: <Icon />,
        onClick: () => router.push(href),
      }))}
      filter={(_, actions) => actions}
      searchProps={{
        placeholder: "Go to a page, a host or a configuration",
        "aria-label": "Go to",
        size: "md",
        onKeyDown,
      }}
      nothingFound="Nothing has that name"
      attributes={{ content: { "aria-label": "Go to" } }}
    />
  );
}
