import { setTimeout } from "node:timers/promises";
import { type AdministeredConsole, outputOf } from "../console.ts";
import { type Tool, writeRunFile } from "./tools.ts";

/** A real console, driven through the requests that its pages make. */
export class BenchConsole {
  readonly #served: AdministeredConsole;

  constructor(served: AdministeredConsole) {
    this.#served = served;
  }

  async command<T>(words: readonly string[]): Promise<T> {
    return JSON.parse(await outputOf([...words, "--json"], { env: this.#served.env })) as T;
  }

  async call<T>(procedure: string, input: object): Promise<T> {
    const response = await this.#request(procedure, { method: "POST", body: JSON.stringify(input) });
    return ((await response.json()) as { result: { data: T } }).result.data;
  }

  /** Saves a run file as a configuration, and gives the id of its host. */
  async push(file: string, name: string): Promise<string[]> {
    const { hosts } = await this.command<{ hosts: { id: string }[] }>(["push", file, "--name", name]);
    return hosts.map(({ id }) => id);
  }

  async start(hostIds: readonly string[]): Promise<string[]> {
    return (await this.call<{ runIds: string[] }>("runs.start", { hostIds })).runIds;
  }

  openStream(id: string): Promise<Response> {
    return this.#request(`runs.follow?input=${encodeURIComponent(JSON.stringify({ id }))}`);
  }

  /** Starts the runs as the Run button does, and reads each one's stream to its end. */
  async run(hostIds: readonly string[]): Promise<void> {
    for (const id of await this.start(hostIds)) {
      const events = await (await this.openStream(id)).text();
      if (!events.includes('"status":"succeeded"')) throw new Error(`A run did not succeed: ${events.slice(-2000)}`);
    }
  }

  /** Waits for a run to succeed, without reading its log. */
  async poll(id: string): Promise<{ lineCount: number }> {
    for (; ; await setTimeout(100)) {
      const run = await this.call<{ status: string; finishedAt?: string; lineCount: number }>("runs.get", { id });
      if (run.status === "succeeded") return run;
      if (run.finishedAt) throw new Error(`A run did not succeed: ${JSON.stringify(run)}`);
    }
  }

  /** The contender for a race. Saving a version comes before the click, so it is not timed. */
  readonly tool: Tool = async (workload, targets) => {
    const push = (file: string): Promise<string[]> => this.push(file, `bench-${targets[0]?.login.port}`);
    const files = targets.map((target) => writeRunFile(workload, target));
    const hostIds = (await Array.fromAsync(files, push)).flat();
    return { prepare: () => push(files[0] ?? ""), run: () => this.run(hostIds) };
  };

  async #request(path: string, init?: RequestInit): Promise<Response> {
    const headers = {
      authorization: `Bearer ${this.#served.env.SALT_CONSOLE_TOKEN}`,
      "content-type": "application/json",
    };
    const response = await fetch(`${this.#served.url}/api/trpc/${path}`, { ...init, headers });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
}
