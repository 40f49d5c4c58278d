import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, type ReadyProcess, startProcess } from "@salt/lab/console";
import getPort from "get-port";

export interface RunningConsole extends AsyncDisposable {
  url: string;
  /** The link that `serve` last printed. */
  link: string;
  dataFolder: string;
  pid: number;
  /** Runs another command of `salt-console` on the same data, and gives its output. */
  command(...words: string[]): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  start(): Promise<void>;
}

interface ConsoleOptions {
  port?: number;
  flags?: string[];
  /** Must not exist yet, since it is removed afterwards. By default a temporary one. */
  folder?: string;
  env?: Record<string, string>;
}

/** `salt-console serve` on an empty data folder, with the built pages. */
export async function startConsole({
  port: asked,
  flags = [],
  folder,
  env,
}: ConsoleOptions = {}): Promise<RunningConsole> {
  const port = asked ?? (await getPort({ host: "127.0.0.1" }));
  if (folder) await mkdir(folder, { mode: 0o700 });
  const dataFolder = folder ?? (await mkdtemp(join(tmpdir(), "salt-e2e-")));
  const data = ["--data-dir", dataFolder];
  let server: ReadyProcess | undefined;
  const running: RunningConsole = {
    url: `http://127.0.0.1:${port}`,
    link: "",
    pid: 0,
    dataFolder,
    command: (...words) => outputOf([...words, ...data], { env }),
    async stop(signal) {
      await server?.stop(signal);
    },
    async start() {
      server = await startProcess(["serve", "--port", String(port), ...data, ...flags], { env });
      Object.assign(running, { link: server.link, pid: server.pid });
    },
    async [Symbol.asyncDispose]() {
      await running.stop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
  await running.start().catch(async (error: unknown) => {
    await running[Symbol.asyncDispose]();
    throw error;
  });
  return running;
}
