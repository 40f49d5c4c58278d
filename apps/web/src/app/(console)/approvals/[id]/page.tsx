export { ApprovalPage as default } from "#approvals/approval-page.tsx";
