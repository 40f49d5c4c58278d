import pg from "pg";
import type { Table } from "./format.ts";

export function copyStatement({ name, columns }: Table, direction: "TO STDOUT" | "FROM STDIN"): string {
  return `COPY ${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(", ")}) ${direction} (FORMAT binary)`;
}

/** The queue's own schema is not among them: it only invites workers to what these tables record. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
      AND attnum > 0 AND NOT attisdropped
    GROUP BY relname ORDER BY relname`);
  return rows;
}
