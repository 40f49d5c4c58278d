import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startIsolatedHost } from "../isolated-host.ts";
import { startLink } from "../link.ts";
import { percentile } from "./table.ts";
import type { Target, Tool } from "./tools.ts";
import { Workload } from "./workload.ts";

export interface Course {
  files: number;
  states: number;
  delayMs: number;
  hosts?: number;
}

export async function temporaryFolder(cleanup: AsyncDisposableStack): Promise<string> {
  return cleanup.adopt(await mkdtemp(join(tmpdir(), "salt-bench-")), (folder) =>
    rm(folder, { recursive: true, force: true }),
  );
}

/** Times the tools in turns, each on hosts of its own that are made alike, so that none warms another's cache. */
export class Race<Name extends string> implements AsyncDisposable {
  readonly #cleanup = new AsyncDisposableStack();
  readonly #lanes = new Map<Name, () => Promise<number>>();
  workload!: Workload;

  static async start<Name extends string>(course: Course, tools: Record<Name, Tool>): Promise<Race<Name>> {
    const race = new Race<Name>();
    race.workload = new Workload(await temporaryFolder(race.#cleanup), course.files, course.states);
    for (const [name, tool] of Object.entries<Tool>(tools)) {
      const targets = await Array.fromAsync({ length: course.hosts ?? 1 }, () => race.#target(course.delayMs));
      const contender = await tool(race.workload, targets);
      race.#lanes.set(name as Name, async () => {
        await contender.prepare?.();
        return race.workload.time(
          targets.map(({ host }) => host),
          () => contender.run(),
        );
      });
    }
    return race;
  }

  /** salt-ssh needs SFTP. */
  async #target(delayMs: number): Promise<Target> {
    const host = this.#cleanup.use(await startIsolatedHost({ sshd: ["Subsystem sftp internal-sftp"] }));
    const { port } =
      delayMs > 0 ? this.#cleanup.use(await startLink(host.connection.port, { delayMs })) : host.connection;
    // As root, because Terraform's second run fails for a sudo user.
    return { host, login: { ...host.connection, port, user: "root" } };
  }

  /** The median seconds of each tool. `beforeRound` runs before each round of all tools. */
  async medians(samples: number, beforeRound?: () => void): Promise<Record<Name, number>> {
    const times = new Map<Name, number[]>();
    for (let round = 0; round < samples; round++) {
      beforeRound?.();
      for (const [name, lane] of this.#lanes) times.set(name, [...(times.get(name) ?? []), await lane()]);
    }
    return Object.fromEntries(Array.from(times, ([name, seconds]) => [name, percentile(seconds, 0.5)])) as Record<
      Name,
      number
    >;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup.disposeAsync();
  }
}
