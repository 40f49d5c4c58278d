import { Button, Checkbox } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import { SetConfiguration } from "#hosts/set-configuration.tsx";
import { useSession } from "#shell/session.ts";
import { openDialog } from "#ui/form.tsx";
import { plural } from "#ui/format.ts";
import { ButtonLink } from "#ui/link.tsx";
import { SelectionBar } from "#ui/selection-bar.tsx";
import type { Column } from "#ui/table.tsx";

interface TickedHost {
  id: string;
  configurationId?: string;
}

const NONE: TickedHost[] = [];

/** In the order of ticking. They outlast paging and filtering, and are too many for a URL. */
export function useTickedHosts(): [TickedHost[], (hosts: TickedHost[]) => void] {
  const key = `ticked hosts of ${useSession().team.id}`;
  const [ticked, setTicked] = useSessionStorage({ key, defaultValue: NONE, getInitialValueInEffect: false });
  return [ticked, setTicked];
}

interface Row {
  id: string;
  name: string;
  configuration: { id: string } | null;
}

export function useTickColumn(page: readonly Row[]): Column<Row> {
  const [ticked, setTicked] = useTickedHosts();
  const tickedIds = new Set(ticked.map(({ id }) => id));
  const box = (label: string, hosts: readonly Row[]): ReactNode => {
    const missing = hosts.filter(({ id }) => !tickedIds.has(id));
    const toggle = (): void =>
      setTicked(
        missing.length > 0
          ? [...ticked, ...missing.map(({ id, configuration }) => ({ id, configurationId: configuration?.id }))]
          : ticked.filter(({ id }) => !hosts.some((host) => host.id === id)),
      );
    return (
      <Checkbox
        aria-label={label}
        checked={missing.length === 0}
        indeterminate={missing.length > 0 && missing.length < hosts.length}
        onChange={toggle}
      />
    );
  };
  return {
    title: "Tick",
    narrow: true,
    header: box("Tick every host on this page", page),
    cell: (host) => box(`Tick ${host.name}`, [host]),
  };
}

export function TickedHostsBar(): ReactNode {
  const [ticked, setTicked] = useTickedHosts();
  if (ticked.length === 0) return null;
  const onSet = (configurationId: string): void => setTicked(ticked.map(({ id }) => ({ id, configurationId })));
  const configure = (): void =>
    openDialog(`Set the configuration of ${plural(ticked.length, "host")}`, (close) => (
      <SetConfiguration hosts={ticked} onSet={onSet} close={close} />
    ));
  return (
    <SelectionBar summary={plural(ticked.length, "host")} onClear={() => setTicked([])}>
      <ButtonLink href="/rollouts/new?hosts=ticked" leftSection={<Layers />}>
        Roll out
      </ButtonLink>
      <Button variant="default" onClick={configure}>
        Set configuration
      </Button>
    </SelectionBar>
  );
}
