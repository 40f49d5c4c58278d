import { Button, Menu } from "@mantine/core";
import { isFinished } from "@salt/api/model";
import { Play, RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useAction, useLeavingAction } from "#api/use-action.ts";
import { MoreMenu } from "#ui/icon-button.tsx";
import { Link } from "#ui/link.tsx";
import type { Run } from "./use-run-stream.ts";
import { useStartRun } from "./use-start-run.ts";

export function RunActions({ run }: { run: Run }): ReactNode {
  const { id, mode, version } = run;
  const starter = useStartRun();
  const again = useLeavingAction((as?: "apply" | "dry-run") => starter.again({ id, mode: as }));
  const cancel = useAction(() => api.runs.cancel.mutate({ id }));
  if (!isFinished(run.status)) {
    return (
      <Button
        key="cancel"
        variant="default"
        leftSection={<Square />}
        disabled={run.cancelRequested}
        loading={cancel.isPending}
        onClick={() => cancel.mutate()}
      >
        {run.cancelRequested ? "Cancelling" : "Cancel"}
      </Button>
    );
  }
  const offersApply = mode === "dry-run" && run.status === "succeeded";
  return (
    <>
      <Button
        variant="default"
        leftSection={<RotateCw />}
        title={version ? `Repeats version ${version.number}, with the same options` : undefined}
        disabled={again.isPending}
        onClick={() => again.mutate(undefined)}
      >
        {mode === "dry-run" ? "Dry run again" : "Run again"}
      </Button>
      {offersApply && (
        <Button leftSection={<Play />} disabled={again.isPending} onClick={() => again.mutate("apply")}>
          Apply version {version?.number}
        </Button>
      )}
      <MoreMenu label="More actions">
        {mode === "apply" && <Menu.Item onClick={() => again.mutate("dry-run")}>Dry run this version</Menu.Item>}
        <Menu.Item component={Link} href={`/runs?hostId=${run.host.id}&compare=${id}`}>
          Compare with another run
        </Menu.Item>
        {run.configuration && (
          <Menu.Item component={Link} href={`/configurations/${run.configuration.id}?tab=files`}>
            Edit the files
          </Menu.Item>
        )}
      </MoreMenu>
    </>
  );
}
