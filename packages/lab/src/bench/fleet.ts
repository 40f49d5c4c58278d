import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { startConsole, startProcess } from "../console.ts";
import { startIsolatedHost } from "../isolated-host.ts";
import { BenchConsole } from "./console.ts";
import { memoryDuring } from "./memory.ts";
import { Race, temporaryFolder } from "./race.ts";
import { recordRun, startReplayHosts } from "./replay-hosts.ts";
import { percentile, printHead, printRow } from "./table.ts";
import { bareSaltCall, saltSsh } from "./tools.ts";
import { Workload } from "./workload.ts";

const REAL_HOSTS = 20;
const REPLAYED_HOSTS = 1000;

export async function raceFleet(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const served = new BenchConsole(cleanup.use(await startConsole({ dataFolder: await temporaryFolder(cleanup) })));
  await using race = await Race.start(
    { files: 300, states: 30, delayMs: 0, hosts: REAL_HOSTS },
    { saltSsh, bare: bareSaltCall, console: served.tool },
  );
  printHead(`${REAL_HOSTS} real hosts at once, 300 files and 30 states`, [
    "Run",
    "salt-ssh",
    "Bare salt-call",
    "Console",
    "Console ÷ bare",
  ]);
  for (const [name, samples] of Object.entries({ first: 1, repeat: 3 })) {
    const times = await race.medians(samples);
    printRow([name, times.saltSsh, times.bare, times.console, times.console / times.bare]);
  }
}

export async function loadOneWorker(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const folder = await temporaryFolder(cleanup);
  const workload = new Workload(folder, 300, 30);
  const hosts = cleanup.use(
    await startReplayHosts(await recordRun(cleanup.use(await startIsolatedHost()), workload), REPLAYED_HOSTS),
  );
  const data = join(folder, "data");
  const served = new BenchConsole(
    cleanup.use(await startConsole({ dataFolder: data, flags: ["--no-pages", "--no-worker"] })),
  );
  const worker = cleanup.use(
    await startProcess(["worker", "--data-dir", data, "--concurrency", String(REPLAYED_HOSTS)]),
  );

  const file = workload.write("run.json", JSON.stringify({ local_state_tree: "salt", local_pillar_roots: "pillar" }));
  await served.command(["push", file, "--name", "fleet"]);
  const connection = { host: "127.0.0.1", port: hosts.port, password: "replayed-host", host_key: hosts.hostKey };
  const records = Array.from({ length: REPLAYED_HOSTS }, (_, index) => ({
    name: `host-${index}`,
    connection: { ...connection, user: `host-${index}` },
    configuration: "fleet",
  }));
  const saved = await served.call<{ hosts: { id: string }[] }>("imports.save", { hosts: records });

  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const answers: number[] = [];
  const done = new AbortController();
  const browse = async (): Promise<void> => {
    while (!done.signal.aborted) {
      const asked = performance.now();
      await served.call("hosts.list", {});
      answers.push(performance.now() - asked);
      await setTimeout(250);
    }
  };
  let finished = 0;
  const carry = async (): Promise<void> => {
    await served.run(saved.hosts.map(({ id }) => id)).finally(() => done.abort());
    finished = seconds();
  };
  const [allRunning, { peak }] = await Promise.all([
    hosts.allStarted.then(seconds),
    memoryDuring(worker.pid, carry),
    browse(),
  ]);
  printHead("One worker, 1,000 replayed hosts at once", [
    "All running after, s",
    "All stored and read back after, s",
    "Worker's peak memory, MB",
    "Host list meanwhile, 95th percentile, ms",
  ]);
  printRow([allRunning, finished, String(peak), Math.round(percentile(answers, 0.95)).toString()]);
}
