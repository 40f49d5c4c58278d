import { EMPTY_LOG, toChunks } from "@salt/runner";
import type { TestConsole } from "./console.ts";

interface PastRuns {
  count: number;
  daysAgo: [newest: number, oldest: number];
  /** The pieces in which each run's log arrived. A last line, `release` and the MD5 of the run's id, is added. */
  log?: string[];
  /** Each run has this many, named `service-N`. */
  states?: number;
}

/** Copies a run over all hosts and a span of the past. One in 50 failed, and one in 3 was a dry run. */
export async function addPastRuns(
  { app: { pool } }: TestConsole,
  sampleId: string,
  { count, daysAgo, log = [], states = 0 }: PastRuns,
) {
  const { rows } = await pool.query<{ id: string }>(
    `WITH hosts AS (SELECT array_agg(id ORDER BY name) AS ids FROM "Host"),
     made AS (SELECT n, now() - ($4::float - ($4::float - $3::float) * n / $2::int) * interval '1 day' AS at FROM generate_series(1, $2::int) AS n)
     INSERT INTO "Run" SELECT copy.* FROM made, hosts, "Run" run, jsonb_populate_record(run, jsonb_build_object(
       'id', lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7' || substr(md5(random()::text), 1, 3) || '8' || substr(md5(random()::text), 1, 15),
       'hostId', ids[1 + n % cardinality(ids)], 'createdAt', at, 'status', CASE WHEN n % 50 = 0 THEN 'failed' ELSE 'succeeded' END,
       'mode', CASE WHEN n % 3 = 0 THEN 'dry_run' ELSE 'apply' END)) AS copy
     WHERE run.id = $1 RETURNING id`,
    [sampleId, count, ...daysAgo],
  );
  const ids = rows.map(({ id }) => id);
  let end = EMPTY_LOG;
  const chunks = (log.length > 0 ? [...log, "release {md5}\n"] : []).flatMap((piece) => {
    const stored = toChunks(piece, end);
    end = stored.end;
    return stored.chunks;
  });
  await Promise.all([
    pool.query(
      `INSERT INTO "LogChunk" ("runId", seq, line, text, folded, keys)
       SELECT id, seq, line, replace(text, '{md5}', md5), replace(folded, '{md5}', md5), replace(keys, '{md5}', md5)
       FROM unnest($1::uuid[]) AS id, md5(id::text), json_to_recordset($2) AS chunk(seq int, line int, text text, folded text, keys text)`,
      [ids, JSON.stringify(chunks)],
    ),
    pool.query(
      `INSERT INTO "RunState" SELECT id, n, 'service-' || n, '{}', '{}' FROM unnest($1::uuid[]) AS id, generate_series(1, $2::int) AS n`,
      [ids, states],
    ),
  ]);
  return ids.toSorted().toReversed();
}
