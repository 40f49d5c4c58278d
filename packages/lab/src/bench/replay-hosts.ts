import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { checkArguments, checkConnection, readFolder, run, valueOrThrow } from "@salt/core";
import ssh2, { type ServerChannel } from "ssh2";
import type { TestHost } from "../test-host.ts";
import type { Workload } from "./workload.ts";

const REPLAY_MS = 30_000;

export interface Recording {
  runId: string;
  machineId: string;
  lines: string[];
}

/** The log of a real run, as the host wrote it. */
export async function recordRun(host: TestHost, { folder }: Workload): Promise<Recording> {
  const runId = randomUUID();
  const events = run({
    id: runId,
    arguments: valueOrThrow(
      checkArguments({ local_state_tree: join(folder, "salt"), local_pillar_roots: join(folder, "pillar") }),
    ),
    connection: valueOrThrow(checkConnection(host.connection)),
    openBundle: readFolder,
    cacheFolder: folder,
  });
  for await (const event of events) {
    if (event.type !== "result" || event.result.status !== "succeeded") continue;
    const log = await host.readFile(`/var/lib/salt-console-host/runs/${runId}/log`);
    return { runId, machineId: await host.exec("cat /etc/machine-id"), lines: log.split(/(?<=\n)/) };
  }
  throw new Error("The run to record did not succeed");
}

/** Reads the host program that the controller sends, for the id of its run. */
async function readRunId(channel: ServerChannel): Promise<string> {
  let received = Buffer.alloc(0);
  for await (const piece of channel.iterator({ destroyOnReturn: false })) {
    received = Buffer.concat([received, piece as Buffer]);
    const start = received.indexOf("\n") + 1;
    if (start > 0 && received.length - start >= Number(received.subarray(0, start))) {
      return /^run_id=([\w-]+)$/m.exec(gunzipSync(received.subarray(start)).toString())?.[1] ?? "";
    }
  }
  throw new Error("The controller sent no program");
}

/** An SSH server that stands for many hosts. Each waits until all have started, and then replays the recording. */
export async function startReplayHosts(
  recording: Recording,
  count: number,
): Promise<{ port: number; hostKey: string; allStarted: Promise<void> } & Disposable> {
  const keys = ssh2.utils.generateKeyPairSync("ecdsa", { bits: 256 });
  const everyone = Promise.withResolvers<void>();
  let started = 0;

  const replay = async (channel: ServerChannel, nonce: string): Promise<void> => {
    const say = (message: string): boolean => channel.write(`\x1e${nonce} ${message}\n`);
    channel.write(`${nonce} ready\n`);
    const [runId, machineId] = [await readRunId(channel), randomUUID()];
    say(`log /runs/${runId}`);
    if (++started === count) everyone.resolve();
    await everyone.promise;
    const batches = 30;
    const size = Math.ceil(recording.lines.length / batches);
    for (let line = 0; line < recording.lines.length; line += size) {
      await setTimeout((REPLAY_MS / batches) * 2 * Math.random());
      channel.write(
        recording.lines
          .slice(line, line + size)
          .join("")
          .replaceAll(recording.runId, runId)
          .replace(recording.machineId, machineId),
      );
    }
    say("end");
    await once(channel, "readable");
    say("cleaned");
    channel.end();
  };

  const server = new ssh2.Server({ hostKeys: [keys.private] }, (client) => {
    client.on("error", () => {});
    client.on("authentication", (attempt) => attempt.accept());
    client.on("session", (accept) =>
      accept().on(
        "exec",
        (acceptExec, _, { command }) =>
          void replay(acceptExec(), /salt-console-[\da-f]+/.exec(command)?.[0] ?? "").catch(everyone.reject),
      ),
    );
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: count }), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    hostKey: keys.public,
    allStarted: everyone.promise,
    [Symbol.dispose]: () => void server.close(),
  };
}
