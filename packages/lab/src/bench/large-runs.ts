import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { startConsole } from "../console.ts";
import { startIsolatedHost } from "../isolated-host.ts";
import { BenchConsole } from "./console.ts";
import { memoryDuring } from "./memory.ts";
import { temporaryFolder } from "./race.ts";
import { printHead, printRow, secondsOf } from "./table.ts";
import { writeRunFile } from "./tools.ts";
import { Workload } from "./workload.ts";

const FLOOD = `import os
def lines(name, thousands):
    for block in range(thousands):
        numbers = range(block * 1000, block * 1000 + 1000)
        os.write(2, "".join("[INFO    ] Unpacking package-%d (1.2.%d-1) over the version before it ...\\n" % (n, n % 97) for n in numbers).encode())
    return {"name": name, "result": True, "comment": "", "changes": {}}
`;

/** Each course has a console of its own that has made one small run, so that its memory is that of one in use. */
async function startCourse(cleanup: AsyncDisposableStack): Promise<{
  workload: Workload;
  served: BenchConsole;
  pid: number;
  push: () => Promise<string[]>;
  time: (work: () => Promise<unknown>) => Promise<number>;
}> {
  const folder = await temporaryFolder(cleanup);
  const workload = new Workload(folder, 20, 10);
  const host = cleanup.use(await startIsolatedHost());
  const server = cleanup.use(await startConsole({ dataFolder: join(folder, "data") }));
  const served = new BenchConsole(server);
  const push = (): Promise<string[]> => served.push(writeRunFile(workload, { host, login: host.connection }), "large");
  await served.run(await push());
  return { workload, served, pid: server.pid, push, time: (work) => workload.time([host], work) };
}

export async function measureFloods(): Promise<void> {
  printHead("Output masked and stored", ["Lines", "Viewer", "Lines a second", "Extra memory, MB"]);
  for (const [lines, viewer] of [
    [1e6, "none"],
    [1e6, "stalled"],
    [3e6, "stalled"],
  ] as const) {
    await using cleanup = new AsyncDisposableStack();
    const { workload, served, pid, push, time } = await startCourse(cleanup);
    workload.write("salt/_states/flood.py", FLOOD);
    workload.write("salt/flood.sls", `flood:\n  flood.lines:\n    - thousands: ${lines / 1000}\n`);
    workload.write("salt/top.sls", "base:\n  '*':\n    - app\n    - flood\n");
    const hostIds = await push();
    let seconds = 0;
    const { extra } = await memoryDuring(pid, async () => {
      seconds = await time(async () => {
        const [id = ""] = await served.start(hostIds);
        const unread = viewer === "stalled" ? await served.openStream(id) : undefined;
        const { lineCount } = await served.poll(id);
        if (lineCount < lines) throw new Error(`Only ${lineCount} lines were stored`);
        await unread?.body?.cancel();
      });
    });
    printRow([lines.toLocaleString("en"), viewer, Math.round(lines / seconds).toLocaleString("en"), String(extra)]);
  }
}

export async function measureLargeBundle(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const { workload, served, pid, push, time } = await startCourse(cleanup);
  for (let index = 0; index < 200; index++) workload.write(`salt/packages/${index}.bin`, randomBytes(1_000_000));
  const seconds: number[] = [];
  const { extra } = await memoryDuring(pid, async () => {
    seconds.push(await secondsOf(push));
    seconds.push(await time(() => served.command(["run", "large"])));
  });
  printHead("A 200 MB bundle of random bytes", ["`push`, s", "`run`, s", "The console's extra memory, MB"]);
  printRow([...seconds, String(extra)]);
}
