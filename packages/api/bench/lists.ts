// Times lists, or with the argument `search` searches, over HTTP, with the client in the same process, and prints Markdown tables.
import { hash } from "node:crypto";
import { percentile, printHead, printRow, secondsOf } from "@salt/lab/bench";
import { addConfiguration, addIdleHost, startConsole } from "../test/console.ts";
import { addPastRuns } from "../test/past-runs.ts";

const HOSTS = 5000;
const RUNS = 100_000;
const RACKS = Array.from({ length: 50 }, (_, n) => `rack-${n}`);

/** The 95th percentile in milliseconds, after one call to warm up. */
async function timeCalls(call: () => Promise<unknown>): Promise<number> {
  await call();
  return 1000 * percentile(await Array.fromAsync({ length: 40 }, () => secondsOf(call)), 0.95);
}

const stateReport = (n: number): string => `----------
          ID: service-${n}
    Function: file.managed
      Result: True
     Comment: File /etc/app/${n}.conf is in the correct state
    Duration: ${n % 7}.${n} ms
`;

/** 20 KB, in four pieces. */
const logWith = (extra = ""): string[] =>
  [0, 1, 2, 3].map((piece) => Array.from({ length: 31 }, (_, n) => stateReport(31 * piece + n)).join("") + extra);

await using site = await startConsole();
const { admin } = site;
const { api } = admin;
const { id: configurationId } = await addConfiguration(admin, {});
const hostId = await addIdleHost(admin, { configurationId });
const hosts = Array.from({ length: HOSTS - 1 }, (_, n) => ({
  name: `web-${n}`,
  tags: RACKS.slice(n % 50, (n % 50) + 1),
  connection: { host: `web-${n}.invalid`, password: "never used" },
}));
await api.imports.save.mutate({ hosts });
const [sample = ""] = (await api.runs.start.mutate({ hostIds: [hostId] })).runIds;
await api.runs.cancel.mutate({ id: sample });

async function measureSearches(): Promise<void> {
  const [oldRun = ""] = await addPastRuns(site, sample, {
    count: RUNS / 20,
    daysAgo: [85, 90],
    log: logWith("Legacy mirror in use\n"),
    states: 10,
  });
  await addPastRuns(site, sample, { count: RUNS - RUNS / 20, daysAgo: [0, 85], log: logWith(), states: 10 });
  await site.app.pool.query("VACUUM ANALYZE");

  printHead(`A search across ${RUNS.toLocaleString("en")} logs of 20 KB`, ["For", "95th percentile, ms"]);
  const searches: [what: string, search: string, found: number][] = [
    ["A word in one old log", hash("md5", oldRun), 1],
    ["A phrase in the oldest 5%", "legacy mirror", 50],
    ["A phrase in all", "correct state", 50],
    ["A phrase in none, of words that are in all", "result: true state", 0],
    ["A word in none, of parts that are in all", "comments", 0],
  ];
  for (const [what, search, found] of searches) {
    const { length } = (await api.runs.list.query({ search })).items;
    if (length !== found) throw new Error(`The search for ${search} found ${length} runs`);
    printRow([what, (await timeCalls(() => api.runs.list.query({ search }))).toFixed(0)]);
  }
}

async function measureLists(): Promise<void> {
  await addPastRuns(site, sample, { count: RUNS, daysAgo: [0, 90] });
  const monthAgo = new Date(Date.now() - 30 * 86_400_000).toISOString();
  const rollout = await api.rollouts.start.mutate({ configurationId, tags: RACKS });
  await site.app.pool.query("VACUUM ANALYZE");
  const lists = Object.entries<() => Promise<unknown>>({
    Hosts: () => api.hosts.list.query(),
    "Hosts, by a search": () => api.hosts.list.query({ search: "web-49" }),
    "Hosts, by tag": () => api.hosts.list.query({ tag: "rack-7" }),
    History: () => api.runs.list.query(),
    "History, by host": () => api.runs.list.query({ hostId }),
    "History, by result, person and date": () =>
      api.runs.list.query({ status: "failed", actorId: admin.userId, to: monthAgo }),
    "History, with no match": () => api.runs.list.query({ configurationId, status: "failed", mode: "install" }),
    Overview: () => api.overview.get.query(),
    "A rollout's grid of all hosts": () => api.rollouts.get.query({ id: rollout.id }),
  });
  const timeLists = (): Promise<number[]> => Array.fromAsync(lists, ([, call]) => timeCalls(call));
  const before = await timeLists();
  await addPastRuns(site, sample, { count: 9 * RUNS, daysAgo: [0, 90] });
  await site.app.pool.query(`VACUUM ANALYZE "Run"`);
  const after = await timeLists();
  printHead("Lists with 5,000 hosts, in ms at the 95th percentile", [
    "List",
    `${RUNS.toLocaleString("en")} runs`,
    "Ten times the runs",
    "Ratio",
  ]);
  for (const [index, [what]] of lists.entries()) {
    const [few = 0, many = 0] = [before[index], after[index]];
    printRow([what, few.toFixed(0), many.toFixed(0), many / few]);
  }
}

await (process.argv[2] === "search" ? measureSearches() : measureLists());
