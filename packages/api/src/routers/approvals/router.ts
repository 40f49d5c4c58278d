import { router } from "../../trpc.ts";
import { approveRequest } from "./approve-request.ts";
import { diffApprovalFile } from "./diff-approval-file.ts";
import { diffApproval } from "./diff-approval.ts";
import { getApproval } from "./get-approval.ts";
import { listApprovals } from "./list-approvals.ts";
import { rejectRequest } from "./reject-request.ts";

export const approvalsRouter = router({
  list: listApprovals,
  get: getApproval,
  diff: diffApproval,
  fileDiff: diffApprovalFile,
  approve: approveRequest,
  reject: rejectRequest,
});
