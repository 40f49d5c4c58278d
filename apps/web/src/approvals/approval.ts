import type { RouterOutputs } from "@salt/api";
import { CircleOff, CircleX, ShieldCheck } from "lucide-react";
import { type Look, STATUS_LOOKS } from "#runs/status.tsx";
import { formatNumber } from "#ui/format.ts";

export type Approval = RouterOutputs["approvals"]["get"];
export type ApprovalSummary = RouterOutputs["approvals"]["list"]["items"][number];

export const APPROVAL_LOOKS: Record<Approval["status"], Look> = {
  pending: { ...STATUS_LOOKS.awaiting_approval, label: "Waiting" },
  approved: { label: "Approved", tone: "good", icon: ShieldCheck },
  rejected: { label: "Rejected", tone: "bad", icon: CircleX },
  void: { label: "Void", tone: "quiet", icon: CircleOff },
};

const NAMED_HOSTS = 3;

export function nameHosts(names: readonly string[], count = names.length): string {
  const more = count > NAMED_HOSTS ? ` and ${formatNumber(count - NAMED_HOSTS)} more` : "";
  return names.slice(0, NAMED_HOSTS).join(", ") + more;
}

export function describeRequest({ mode, configuration, version, hostNames, hostCount }: ApprovalSummary): string {
  if (!mode) return "A request whose runs have been deleted";
  const what =
    mode === "install"
      ? "Install Salt"
      : `${mode === "apply" ? "Apply" : "Dry run"} ${configuration?.name} v${version?.number}`;
  return `${what} on ${nameHosts(hostNames, hostCount)}`;
}
