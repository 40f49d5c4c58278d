import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ApprovalNotice } from "#approvals/approval-notice.tsx";
import type { Run } from "#runs/use-run-stream.ts";
import { TextLink } from "#ui/link.tsx";
import { Notice } from "#ui/tone.tsx";
import { UnservedPools } from "#workers/unserved-pools.tsx";

/** Why a run has not started, or never did. */
export function RunStanding({ run: { status, reason, approvalId, rolloutId } }: { run: Run }): ReactNode {
  if (status === "awaiting_approval" && approvalId) return <ApprovalNotice id={approvalId} />;
  if (status === "queued") return <UnservedPools />;
  if (status !== "held" && !reason) return null;
  return (
    <Notice tone="quiet">
      <Text>
        {reason ? `${reason}, so this run never started.` : "It starts when its rollout reaches its batch."}{" "}
        {rolloutId && <TextLink href={`/rollouts/${rolloutId}`}>Open the rollout</TextLink>}
      </Text>
    </Notice>
  );
}
