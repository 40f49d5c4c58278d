import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import getPort from "get-port";

const COMMAND = fileURLToPath(new URL("../../apps/cli/src/main.ts", import.meta.url));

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
  // The settings of a console that the developer really uses must not reach this one.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL|SALT_CONSOLE_(URL|KEY|TOKEN|OIDC_.*))$/.test(name),
  );
  const launch = execa({ env: { ...Object.fromEntries(inherited), ...env }, extendEnv: false });
  let stop = async (_signal?: NodeJS.Signals) => {};
  const running: RunningConsole = {
    url: `http://127.0.0.1:${port}`,
    link: "",
    pid: 0,
    dataFolder,
    command: async (...words) => (await launch(process.execPath, [COMMAND, ...words, "--data-dir", dataFolder])).stdout,
    stop: (signal) => stop(signal),
    async start() {
      const words = [COMMAND, "serve", "--port", String(port), "--data-dir", dataFolder, ...flags];
      const server = launch(process.execPath, words, { reject: false, forceKillAfterDelay: 20_000 });
      running.pid = server.pid ?? 0;
      stop = async (signal) => {
        server.kill(signal);
        await server;
      };
      for await (const line of createInterface(server.stdout)) {
        running.link = /http\S+$/.exec(line)?.[0] ?? "";
        if (running.link) return;
      }
      throw new Error(`The console did not start:\n${(await server).stderr}`);
    },
    async [Symbol.asyncDispose]() {
      await stop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
  await running.start().catch(async (error: unknown) => {
    await running[Symbol.asyncDispose]();
    throw error;
  });
  return running;
}
