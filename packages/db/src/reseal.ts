import pg from "pg";
import type { Progress } from "./server.ts";
import type { Vault } from "./vault.ts";

/** A value can be megabytes. */
const BATCH_ROWS = 25;

export interface SealedCells {
  table: string;
  column: string;
  /** SQL for the place at which a row's value was sealed. */
  place: string;
}

/** A change of key that is under way, in one transaction. */
export interface Rekeying {
  client: pg.Client;
  from: Vault;
  to: Vault;
  onProgress: Progress;
}

export async function reseal({ client, from, to, onProgress }: Rekeying, all: readonly SealedCells[]): Promise<void> {
  let bytes = 0;
  for (const cells of all) {
    const [table, column] = [pg.escapeIdentifier(cells.table), pg.escapeIdentifier(cells.column)];
    // A cursor does not see the updates that follow it.
    await client.query(`DECLARE sealed CURSOR FOR
      SELECT ctid, ${cells.place} AS place, ${column} AS value FROM ${table} WHERE ${column} IS NOT NULL`);
    for (;;) {
      const { rows } = await client.query<{ ctid: string; place: string; value: Buffer }>(`FETCH ${BATCH_ROWS} sealed`);
      if (rows.length === 0) break;
      await client.query(
        `UPDATE ${table} SET ${column} = ($2::bytea[])[array_position($1::tid[], ctid)] WHERE ctid = ANY($1::tid[])`,
        [rows.map(({ ctid }) => ctid), rows.map(({ place, value }) => to.seal(place, from.open(place, value)))],
      );
      onProgress(cells.table, (bytes += rows.reduce((sum, { value }) => sum + value.length, 0)));
    }
    await client.query("CLOSE sealed");
  }
}
