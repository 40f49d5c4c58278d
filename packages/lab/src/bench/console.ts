import { once } from "node:events";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { SALT_CONSOLE, type Tool, writeRunFile } from "./tools.ts";

/** A real console, driven through the requests that its pages make. */
export class BenchConsole {
  readonly #url: string;
  readonly #token: string;

  private constructor(url: string, token: string) {
    this.#url = url;
    this.#token = token;
  }

  static async start(
    cleanup: AsyncDisposableStack,
    dataFolder: string,
    flags: readonly string[] = [],
  ): Promise<BenchConsole> {
    const { line } = await startProcess(cleanup, [
      "serve",
      "--no-pages",
      "--port",
      "0",
      "--data-dir",
      dataFolder,
      ...flags,
    ]);
    const { stdout } = await execa(SALT_CONSOLE, [
      "admin",
      "token",
      "--email",
      "admin@example.com",
      "--data-dir",
      dataFolder,
    ]);
    return new BenchConsole(new URL(line.split(" ").at(-1) ?? "").origin, stdout);
  }

  async command<T>(words: readonly string[]): Promise<T> {
    const env = { SALT_CONSOLE_URL: this.#url, SALT_CONSOLE_TOKEN: this.#token };
    return JSON.parse((await execa(SALT_CONSOLE, [...words, "--json"], { env })).stdout) as T;
  }

  async call<T>(procedure: string, input: object): Promise<T> {
    const response = await this.#request(procedure, { method: "POST", body: JSON.stringify(input) });
    return ((await response.json()) as { result: { data: T } }).result.data;
  }

  /** Starts the runs as the Run button does, and reads each one's stream to its end. */
  async run(hostIds: readonly string[], configurationId?: string): Promise<void> {
    const { runIds } = await this.call<{ runIds: string[] }>("runs.start", { hostIds, configurationId });
    for (const id of runIds) {
      const events = await (
        await this.#request(`runs.follow?input=${encodeURIComponent(JSON.stringify({ id }))}`)
      ).text();
      if (!events.includes('"status":"succeeded"')) throw new Error(`A run did not succeed: ${events.slice(-2000)}`);
    }
  }

  /** The contender for a race. Saving a version comes before the click, so it is not timed. */
  readonly tool: Tool = async (workload, targets) => {
    const name = `bench-${targets[0]?.login.port}`;
    type Pushed = { hosts: { id: string }[] };
    const push = (file: string): Promise<Pushed> => this.command(["push", file, "--name", name]);
    const files = targets.map((target) => writeRunFile(workload, target));
    const hostIds = (await Array.fromAsync(files, push)).flatMap(({ hosts }) => hosts.map(({ id }) => id));
    return { prepare: () => push(files[0] ?? ""), run: () => this.run(hostIds) };
  };

  async #request(path: string, init?: RequestInit): Promise<Response> {
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    const response = await fetch(`${this.#url}/api/trpc/${path}`, { ...init, headers });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
}

/** Starts `serve` or `worker`, and waits for the line that says that it is ready. */
export async function startProcess(
  cleanup: AsyncDisposableStack,
  words: readonly string[],
): Promise<{ pid?: number; line: string }> {
  const child = execa(SALT_CONSOLE, words, { stdin: "ignore", env: { SALT_CONSOLE_LOG_LEVEL: "warn" } });
  cleanup.defer(async () => {
    child.kill();
    await child.catch(() => {});
  });
  const [line] = (await Promise.race([once(createInterface(child.stdout), "line"), child])) as [string];
  return { pid: child.pid, line };
}
