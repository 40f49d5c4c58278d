import { Tabs as MantineTabs } from "@mantine/core";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";

export interface Tab {
  id: string;
  label: string;
  content: ReactNode;
}

/** Tabs whose choice is in the URL. The first is the default. */
export function Tabs({ tabs }: { tabs: readonly (Tab | false | null)[] }): ReactNode {
  const [chosen, choose] = useQueryState("tab", { history: "push" });
  const offered = tabs.filter((tab) => tab !== false && tab !== null);
  const current = offered.find(({ id }) => id === chosen) ?? offered[0];
  return (
    <MantineTabs value={current?.id} onChange={(id) => void choose(id)} keepMounted={false}>
      <MantineTabs.List mb="md">
        {offered.map(({ id, label }) => (
          <MantineTabs.Tab key={id} value={id} px={{ base: 7, sm: 12 }}>
            {label}
          </MantineTabs.Tab>
        ))}
      </MantineTabs.List>
      {offered.map(({ id, content }) => (
        <MantineTabs.Panel
          key={id}
          value={id}
          style={{ gap: 14, display: id === current?.id ? "grid" : undefined, gridTemplateColumns: "minmax(0, 1fr)" }}
        >
          {content}
        </MantineTabs.Panel>
      ))}
    </MantineTabs>
  );
}
