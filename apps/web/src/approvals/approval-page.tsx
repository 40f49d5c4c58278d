"use client";

import { Button, Text, TextInput, Title } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import { useParams, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { VersionLink } from "#runs/run-facts.tsx";
import { Mark } from "#runs/status.tsx";
import { Located } from "#shell/located.tsx";
import { useRole } from "#shell/session.ts";
import { Facts } from "#ui/facts.tsx";
import { FirstOf } from "#ui/first-of.tsx";
import { Fold } from "#ui/fold.tsx";
import { Form, openDialog } from "#ui/form.tsx";
import { formatNumber } from "#ui/format.ts";
import { TextLink } from "#ui/link.tsx";
import { Page } from "#ui/page.tsx";
import { RelativeTime } from "#ui/time.tsx";
import { Verdict } from "./approval-notice.tsx";
import { type Approval, APPROVAL_LOOKS, describeRequest, nameHosts } from "./approval.ts";
import { RequestedChange } from "./requested-change.tsx";

const OPEN_AT_FIRST = 3;

function RejectForm({ id, verb, close }: { id: string; verb: string; close: () => void }): ReactNode {
  const form = useForm({ initialValues: { reason: "" } });
  const reject = (): Promise<void> =>
    api.approvals.reject.mutate({ id, reason: form.values.reason || undefined }).then(close);
  return (
    <Form form={form} submit={verb} danger onSubmit={reject} onCancel={close}>
      <Text>Its runs are cancelled, and no host is touched.</Text>
      <TextInput label="Reason" placeholder="Optional" data-autofocus {...form.getInputProps("reason")} />
    </Form>
  );
}

function Decision({ approval: { id, canDecide, rolloutId, groups } }: { approval: Approval }): ReactNode {
  const router = useRouter();
  const [run, ...others] = groups.flat();
  const approve = useAction(async () => {
    await api.approvals.approve.mutate({ id });
    if (rolloutId) router.push(`/rollouts/${rolloutId}`);
    else if (run && others.length === 0) router.push(`/runs/${run.id}`);
  });
  const verb = canDecide ? "Reject" : "Withdraw";
  return (
    <>
      <Button
        variant="default"
        onClick={() => openDialog(`${verb} this request?`, (close) => <RejectForm id={id} verb={verb} close={close} />)}
      >
        {verb}
      </Button>
      {canDecide && (
        <Button leftSection={<ShieldCheck />} loading={approve.isPending} onClick={() => approve.mutate()}>
          Approve and start
        </Button>
      )}
    </>
  );
}

function ApprovalView({ approval }: { approval: Approval }): ReactNode {
  const { status, configuration = null, version = null, rolloutId, groups } = approval;
  const decides = useRole("operator") && status === "pending";
  return (
    <Page
      parent={{ label: "Approvals", href: "/approvals" }}
      title={describeRequest(approval)}
      badges={
        <output aria-label="Status">
          <Mark look={APPROVAL_LOOKS[status]} />
        </output>
      }
      actions={decides && <Decision approval={approval} />}
    >
      <Verdict approval={approval}>
        {decides && !approval.canDecide && "You are behind this request, so send this page to someone else. "}
        {status === "pending" && approval.mode === "dry-run" && "Salt executes Jinja even in a dry run. "}
        {status === "pending" && "An edit to the configuration or to a host voids the request."}
      </Verdict>
      <div className="panel">
        <Facts
          facts={{
            Configuration: configuration && <VersionLink run={{ configuration, version }} />,
            Hosts: formatNumber(approval.hostCount),
            Asked: (
              <>
                <RelativeTime at={approval.createdAt} /> by {approval.requesterName}
              </>
            ),
            Rollout: rolloutId && <TextLink href={`/rollouts/${rolloutId}`}>Batches and pace</TextLink>,
          }}
        />
      </div>
      {groups.length > 0 && <Title order={2}>What changes</Title>}
      <FirstOf items={groups} noun="group" count={50}>
        {(shown) =>
          shown.map((runs, index) => (
            <Fold
              key={runs[0]?.id}
              open={index < OPEN_AT_FIRST}
              title={<strong>On {nameHosts(runs.map((run) => run.hostName))}</strong>}
            >
              <RequestedChange approval={approval} runs={runs} />
            </Fold>
          ))
        }
      </FirstOf>
    </Page>
  );
}

export function ApprovalPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Located id={id} query={useQuery(trpc.approvals.get.queryOptions({ id }))}>
      {(approval) => <ApprovalView key={id} approval={approval} />}
    </Located>
  );
}
