import { Button } from "@mantine/core";
import { Pause, Play, RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { confirm, openDialog } from "#ui/form.tsx";
import { ApplyForm, hostsDue } from "./apply-dialog.tsx";
import { leftOver, RetryForm } from "./retry-dialog.tsx";
import type { Rollout } from "./status.tsx";
import { useOptions } from "./use-options.ts";

function WhileOpen({ rollout: { id, status } }: { rollout: Rollout }): ReactNode {
  const paused = status === "paused";
  const toggle = useAction(() => (paused ? api.rollouts.resume : api.rollouts.pause).mutate({ id }));
  const cancel = (): void =>
    confirm({
      title: "Cancel this rollout?",
      body: "Salt is stopped where it is running, which can leave a host half changed. To let those hosts finish, pause first.",
      action: "Cancel the rollout",
      onConfirm: () => api.rollouts.cancel.mutate({ id }),
    });
  return (
    <>
      <Button variant="default" leftSection={<Square />} disabled={status === "cancelled"} onClick={cancel}>
        {status === "cancelled" ? "Cancelling" : "Cancel"}
      </Button>
      {(paused || status === "running") && (
        <Button
          variant={paused ? "filled" : "default"}
          leftSection={paused ? <Play /> : <Pause />}
          onClick={() => toggle.isPending || toggle.mutate()}
        >
          {paused ? "Resume" : "Pause"}
        </Button>
      )}
    </>
  );
}

function OnceEnded({ rollout }: { rollout: Rollout }): ReactNode {
  const options = useOptions(rollout);
  const { failed, unreached } = leftOver(rollout);
  const [retry, apply] = [
    failed > 0 ? "Retry the failed" : "Run on the rest",
    `Apply version ${rollout.version.number}`,
  ];
  return (
    <>
      {failed + unreached > 0 && (
        <Button
          variant="default"
          leftSection={<RotateCw />}
          onClick={() => openDialog(retry, (close) => <RetryForm rollout={rollout} close={close} />)}
        >
          {retry}
        </Button>
      )}
      {options && hostsDue(rollout).length > 0 && (
        <Button
          leftSection={<Play />}
          onClick={() =>
            openDialog(apply, (close) => <ApplyForm rollout={rollout} options={options} close={close} />, "lg")
          }
        >
          {apply}
        </Button>
      )}
    </>
  );
}

export function RolloutActions({ rollout }: { rollout: Rollout }): ReactNode {
  return rollout.finishedAt ? <OnceEnded rollout={rollout} /> : <WhileOpen rollout={rollout} />;
}
