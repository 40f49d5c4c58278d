import type { Approval, ApprovalStatus } from "@salt/db";
import { atLeast } from "../../roles.ts";
import type { TeamContext } from "../../trpc.ts";
import { type RunSummary, runSummary, WITHOUT_BULK } from "../runs/summary.ts";

const NAMED_HOSTS = 5;

export interface ApprovalSummary extends Partial<Pick<RunSummary, "mode" | "configuration" | "version" | "rolloutId">> {
  id: string;
  status: ApprovalStatus;
  requesterName: string;
  deciderName: string | null;
  /** Why it was rejected or became void. */
  reason: string | null;
  hostCount: number;
  /** The first few. */
  hostNames: string[];
  /** Whether the caller can be the second person. */
  canDecide: boolean;
  createdAt: string;
  decidedAt: string | null;
}

export async function summarizeApproval({ db, actor }: TeamContext, approval: Approval): Promise<ApprovalSummary> {
  const { id, status, requesterName, deciderName, reason } = approval;
  const where = { approvalId: id };
  const [runs, hostCount] = await Promise.all([
    db.run.findMany({ where, omit: WITHOUT_BULK, orderBy: { hostName: "asc" }, take: NAMED_HOSTS }),
    db.run.count({ where }),
  ]);
  const { mode, configuration, version, rolloutId }: Partial<RunSummary> = runs[0] ? runSummary(runs[0]) : {};
  return {
    id,
    status,
    requesterName,
    deciderName,
    reason,
    mode,
    configuration,
    version,
    rolloutId,
    hostCount,
    hostNames: runs.map((run) => run.hostName),
    canDecide: status === "pending" && atLeast(actor.role, "operator") && !approval.barredIds.includes(actor.id),
    createdAt: approval.createdAt.toISOString(),
    decidedAt: approval.decidedAt?.toISOString() ?? null,
  };
}
