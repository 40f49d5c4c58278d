import { Button, Group, Menu } from "@mantine/core";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useLeavingAction } from "#api/use-action.ts";
import { openInstallSalt, openRunOptions } from "#runs/run-dialogs.tsx";
import { useStartRun } from "#runs/use-start-run.ts";
import { MoreMenu } from "#ui/icon-button.tsx";
import type { HostSummary } from "./host.ts";

interface HostActionsProps {
  host: HostSummary;
  /** Makes Run the page's main button. */
  prominent?: boolean;
  /** Further menu items. */
  children?: ReactNode;
}

export function HostActions({ host, prominent, children }: HostActionsProps): ReactNode {
  const { start } = useStartRun();
  const run = useLeavingAction((mode: "apply" | "dry-run") => start({ hostIds: [host.id], mode }));
  const begin = (mode: "apply" | "dry-run"): void =>
    host.configuration ? run.mutate(mode) : openRunOptions([host], mode);
  // It stays disabled until the run's page has taken over, so that a double click starts one run.
  const busy = run.isPending || run.isSuccess;
  return (
    <Group gap={6} wrap="nowrap" justify="flex-end">
      <Button variant="default" visibleFrom="sm" disabled={busy} onClick={() => begin("dry-run")}>
        Dry run
      </Button>
      <Button
        variant={prominent ? "filled" : "default"}
        leftSection={<Play />}
        disabled={busy}
        onClick={() => begin("apply")}
      >
        Run
      </Button>
      <MoreMenu label={`Actions for ${host.name}`}>
        <Menu.Item onClick={() => begin("dry-run")}>Dry run</Menu.Item>
        <Menu.Item onClick={() => openRunOptions([host])}>Run with options</Menu.Item>
        <Menu.Item onClick={() => openInstallSalt([host])}>Install or upgrade Salt</Menu.Item>
        {children}
      </MoreMenu>
    </Group>
  );
}
