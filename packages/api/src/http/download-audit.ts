import { stringify } from "csv-stringify/sync";
import { auditFilter, readAuditPage } from "../routers/audit/read-audit.ts";
import type { TeamContext } from "../trpc.ts";
import { attachment } from "./attachment.ts";

const COLUMNS = ["createdAt", "actorName", "actorId", "action", "targetName", "targetId", "address", "details"];

export async function downloadAudit(ctx: TeamContext, parameters: unknown): Promise<Response> {
  const filter = auditFilter.parse(parameters);
  const rows = async function* (): AsyncGenerator<string> {
    let cursor: string | null = null;
    do {
      const page = await readAuditPage(ctx, { ...filter, cursor, limit: 1000 });
      yield stringify(page.items, {
        columns: COLUMNS,
        header: cursor === null,
        bom: cursor === null,
        escape_formulas: true,
      });
      cursor = page.nextCursor;
    } while (cursor);
  };
  return attachment("audit.csv", "text/csv; charset=utf-8", rows());
}
