import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { announce } from "#api/use-action.ts";
import { confirm } from "#ui/form.tsx";

interface RestoreProps {
  configuration: { id: string; latest: number };
  version: { id: string; number: number };
  label?: string;
  onRestored?: () => void;
}

export function Restore({ configuration, version, label = "Restore", onRestored }: RestoreProps): ReactNode {
  const restore = (): void =>
    confirm({
      title: `Restore version ${version.number}?`,
      body: `Its arguments, files, pillar and secrets become version ${configuration.latest + 1}. No version is lost, and nothing runs.`,
      action: "Restore",
      danger: false,
      onConfirm: async () => {
        await api.configurations.restore.mutate({ id: configuration.id, versionId: version.id });
        announce(`Restored version ${version.number}`);
        onRestored?.();
      },
    });
  return (
    version.number !== configuration.latest && (
      <Button variant="default" onClick={restore}>
        {label}
      </Button>
    )
  );
}
