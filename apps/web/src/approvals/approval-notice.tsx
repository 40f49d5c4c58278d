import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { asSentence } from "#ui/form.tsx";
import { TextLink } from "#ui/link.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Notice } from "#ui/tone.tsx";
import { APPROVAL_LOOKS, type ApprovalSummary } from "./approval.ts";

function Words({ approval }: { approval: ApprovalSummary }): ReactNode {
  const { status, deciderName, decidedAt, reason, canDecide } = approval;
  if (status === "pending") {
    return `A protected host needs a second person's approval, and nothing starts before that.${canDecide ? " You can give it." : ""}`;
  }
  if (status === "void")
    return `${asSentence(reason ?? "something changed")}, which voided the request. Start again to ask anew.`;
  return (
    <>
      {deciderName} {status} this {decidedAt && <RelativeTime at={decidedAt} />}
      {reason ? `: “${reason}”` : "."}
    </>
  );
}

export function Verdict({ approval, children }: { approval: ApprovalSummary; children?: ReactNode }): ReactNode {
  return (
    <Notice tone={APPROVAL_LOOKS[approval.status].tone}>
      <Text>
        <Words approval={approval} /> {children}
      </Text>
    </Notice>
  );
}

/** Where a request stands, on the page of what waits for it. */
export function ApprovalNotice({ id }: { id: string }): ReactNode {
  const approval = useQuery(trpc.approvals.get.queryOptions({ id })).data;
  return (
    approval && (
      <Verdict approval={approval}>
        <TextLink href={`/approvals/${id}`}>{approval.canDecide ? "Review the request" : "See the request"}</TextLink>
      </Verdict>
    )
  );
}
