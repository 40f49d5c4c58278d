import { randomBytes } from "node:crypto";
import { execa } from "execa";
import { startConsole } from "../console.ts";
import { startIsolatedHost } from "../isolated-host.ts";
import { startLink } from "../link.ts";
import { BenchConsole } from "./console.ts";
import { Race, temporaryFolder } from "./race.ts";
import { printHead, printRow } from "./table.ts";
import { apply, bareSaltCall, SALT_CONSOLE, saltSsh, terraform, writeRunFile } from "./tools.ts";
import { Workload } from "./workload.ts";

const SIZES = [
  { files: 20, states: 10 },
  { files: 300, states: 30 },
  { files: 3000, states: 100 },
];
const SAMPLES = 3;

export async function raceOneHost(delayMs: number): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const served = new BenchConsole(cleanup.use(await startConsole({ dataFolder: await temporaryFolder(cleanup) })));
  const tools = { terraform, saltSsh, bare: bareSaltCall, apply, console: served.tool };
  // Over a network we are held to the peers. On loopback, to what we add to Salt's own time.
  const verdict = delayMs > 0 ? "Faster peer ÷ ours" : "Our time over bare ÷ the faster peer's";
  const columns = [
    "Files / states",
    "Run",
    "Terraform",
    "salt-ssh",
    "Bare salt-call",
    "apply",
    "Console",
    `${verdict}: apply`,
    "Console",
  ];
  printHead(delayMs > 0 ? `One host, ${delayMs} ms round trip` : "One host, on loopback", columns);
  for (const size of SIZES) {
    await using race = await Race.start({ ...size, delayMs }, tools);
    const rounds = {
      first: () => race.medians(1),
      repeat: () => race.medians(SAMPLES),
      edit: () => race.medians(SAMPLES, () => race.workload.editOneFile()),
    };
    for (const [name, round] of Object.entries(rounds)) {
      const times = await round();
      const peer = Math.min(times.terraform, times.saltSsh);
      const ratio = (ours: number): number => (delayMs > 0 ? peer / ours : (ours - times.bare) / (peer - times.bare));
      printRow([
        race.workload.label,
        name,
        times.terraform,
        times.saltSsh,
        times.bare,
        times.apply,
        times.console,
        ratio(times.apply),
        ratio(times.console),
      ]);
    }
  }
}

export async function measureEdit(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const workload = new Workload(await temporaryFolder(cleanup), 2000, 10);
  for (let index = 0; index < 100; index++) workload.write(`salt/packages/${index}.bin`, randomBytes(1_000_000));
  const host = cleanup.use(await startIsolatedHost());
  const link = cleanup.use(await startLink(host.connection.port));
  const file = writeRunFile(workload, { host, login: { ...host.connection, port: link.port } });
  printHead("A 100 MB tree of 2,100 files, on loopback", ["Run", "Seconds", "Sent, MB", "Received, MB"]);
  for (const name of ["first", "repeat", "edit"]) {
    if (name === "edit") workload.editOneFile();
    link.bytes = { up: 0, down: 0 };
    printRow([
      name,
      await workload.time([host], () => execa(SALT_CONSOLE, ["apply", file])),
      link.bytes.up / 1e6,
      link.bytes.down / 1e6,
    ]);
  }
}
