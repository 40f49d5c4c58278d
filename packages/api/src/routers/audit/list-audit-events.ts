import { id, limit } from "../../fields.ts";
import { adminProcedure } from "../../trpc.ts";
import { auditFilter, readAuditPage } from "./read-audit.ts";

export const listAuditEvents = adminProcedure
  .input(auditFilter.extend({ cursor: id.nullish(), limit }))
  .query(({ ctx, input }) => readAuditPage(ctx, input));
