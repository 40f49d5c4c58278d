import type pg from "pg";
import copyStreams from "pg-copy-streams";

// In binary COPY, a header is followed by rows: a count of fields, then each field's length and bytes.
const HEADER_BYTES = 19;
const COUNT_BYTES = 2;
const LENGTH_BYTES = 4;

async function copyOut(pool: pg.Pool, select: string): Promise<Buffer> {
  const client = await pool.connect();
  let pieces: Buffer[] | undefined;
  try {
    pieces = await Array.fromAsync<Buffer>(client.query(copyStreams.to(`COPY (${select}) TO STDOUT (FORMAT binary)`)));
    return Buffer.concat(pieces);
  } finally {
    client.release(pieces === undefined);
  }
}

/** The values of a query for one bytea column, with NULL as empty. As rows they would come in hex, at twice the size. */
export async function readBytes(pool: pg.Pool, select: string): Promise<Buffer[]> {
  const copy = await copyOut(pool, select);
  const values: Buffer[] = [];
  for (let at = HEADER_BYTES; copy.readInt16BE(at) === 1;) {
    const start = at + COUNT_BYTES + LENGTH_BYTES;
    at = start + Math.max(0, copy.readInt32BE(at + COUNT_BYTES));
    values.push(copy.subarray(start, at));
  }
  return values;
}
