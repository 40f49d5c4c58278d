import { addConfiguration, addIdleHost, type TestConsole } from "../test/console.ts";
import { check, report, seconds, timeCalls } from "./measure.ts";

const HOSTS = 5000;

/** Copies one run over the hosts and the last 90 days, each with a log of 20 KB and 10 states if `withLogs`. */
async function addRuns({ app }: TestConsole, sampleId: string, count: number, withLogs: boolean): Promise<void> {
  await app.pool.query(
    `WITH hosts AS (SELECT array_agg(id ORDER BY name) AS ids FROM "Host"),
     made AS (SELECT n, now() - random() * interval '90 days' AS at FROM generate_series(1, $2::int) AS n)
     INSERT INTO "Run" SELECT (jsonb_populate_record(run, jsonb_build_object(
       'id', lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7' || substr(md5(random()::text), 1, 3) || '8' || substr(md5(random()::text), 1, 15),
       'hostId', ids[1 + n % ${HOSTS}], 'createdAt', at, 'status', CASE WHEN n % 50 = 0 THEN 'failed' ELSE 'succeeded' END,
       'mode', CASE WHEN n % 3 = 0 THEN 'dry_run' ELSE 'apply' END, 'lease', $3::int))).*
     FROM made, hosts, "Run" run WHERE run.id = $1`,
    [sampleId, count, Number(withLogs)],
  );
  if (withLogs) {
    await app.pool.query(`
      WITH report AS (
        SELECT string_agg(format(E'          id: service-%s\\n    function: file.managed\\n      result: true\\n     comment: file /etc/app/%s.conf is in the correct state\\n    duration: %s.%s ms\\n----------\\n', n, n, n % 7, n), '') AS text
        FROM generate_series(1, 125) AS n)
      INSERT INTO "LogChunk" SELECT id, 0, 0, log, log FROM "Run", report, concat(text, 'release ', md5(id::text), E'\\n') AS log WHERE lease = 1;
      INSERT INTO "RunState" SELECT id, n, 'service-' || n, '{}', '{}' FROM "Run", generate_series(1, 10) AS n WHERE lease = 1;
      UPDATE "Run" SET lease = 0 WHERE lease = 1`);
  }
  await app.pool.query("VACUUM ANALYZE");
}

export async function benchLists(site: TestConsole, { runs, logs }: { runs: number; logs: number }): Promise<void> {
  const { admin, app } = site;
  const { api } = admin;
  const { id: configurationId } = await addConfiguration(admin, {});
  const hosts = Array.from({ length: HOSTS - 1 }, (_, n) => ({
    name: `web-${n}`,
    tags: [`rack-${n % 50}`],
    connection: { host: `web-${n}.invalid`, password: "never used" },
  }));
  const hostId = await addIdleHost(admin, { configurationId });
  report(`Import ${hosts.length} hosts`, `${(await seconds(() => api.imports.save.mutate({ hosts }))).toFixed(1)} s`);
  const [sample = ""] = (await api.runs.start.mutate({ hostIds: [hostId] })).runIds;
  await api.runs.cancel.mutate({ id: sample });
  await addRuns(site, sample, logs, true);
  await addRuns(site, sample, runs - logs, false);

  const monthAgo = new Date(Date.now() - 30 * 86_400_000).toISOString();
  await timeCalls(`Hosts, of ${HOSTS}`, () => api.hosts.list.query());
  await timeCalls("Hosts, by a search", () => api.hosts.list.query({ search: "web-49" }));
  await timeCalls("Hosts, by tag", () => api.hosts.list.query({ tag: "rack-7" }));
  await timeCalls(`History, of ${runs} runs`, () => api.runs.list.query());
  await timeCalls("History, by host", () => api.runs.list.query({ hostId }));
  await timeCalls("History, by result, person and date", () =>
    api.runs.list.query({ status: "failed", actorId: admin.userId, to: monthAgo }),
  );
  await timeCalls("History, with no match", () =>
    api.runs.list.query({ configurationId, status: "failed", mode: "install" }),
  );
  await timeCalls("Overview", () => api.overview.get.query());

  const { runId, text } = await app.db.logChunk.findFirstOrThrow({ orderBy: { runId: "asc" } });
  const rare = text.slice(-33, -1);
  check((await api.runs.list.query({ search: rare })).items[0]?.id === runId, "the search missed its run");
  await timeCalls(`Search in ${logs} logs of 20 KB, for a word in one`, () => api.runs.list.query({ search: rare }), 5);
  await timeCalls("The same, for a word in all", () => api.runs.list.query({ search: "correct state" }), 5);
  await timeCalls(
    "The same, for a phrase of common words that is in none",
    () => api.runs.list.query({ search: "result: true state" }),
    3,
  );

  let id = "";
  const tags = Array.from({ length: 50 }, (_, n) => `rack-${n}`);
  const taken = await seconds(async () => ({ id } = await api.rollouts.start.mutate({ configurationId, tags })));
  report(`Start a rollout on ${hosts.length} hosts`, `${taken.toFixed(1)} s`);
  await timeCalls("Its grid", () => api.rollouts.get.query({ id }));
  await api.rollouts.cancel.mutate({ id });
}
