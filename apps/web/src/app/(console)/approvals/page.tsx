export { ApprovalList as default } from "#approvals/approval-list.tsx";
