import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { TestHost } from "../test-host.ts";
import { secondsOf } from "./table.ts";

const OUTPUT = "/srv/bench";

/** A state tree of templated files, most of which no state uses, as in a real repository. */
export class Workload {
  readonly folder: string;
  readonly label: string;
  readonly #states: number;
  #edits = 0;

  constructor(folder: string, files: number, states: number) {
    this.folder = folder;
    this.label = `${files.toLocaleString("en")} / ${states}`;
    this.#states = states;
    const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
    const state = (index: number): string =>
      `${OUTPUT}/${index}.conf:\n  file.managed:\n    - source: salt://app/templates/${index}.jinja\n    - template: jinja\n    - makedirs: True\n`;
    this.write("salt/top.sls", "base:\n  '*':\n    - app\n");
    this.write("salt/app/init.sls", numbers(states).map(state).join(""));
    for (const index of numbers(states))
      this.write(`salt/app/templates/${index}.jinja`, "port {{ pillar.port }} edit 0\n");
    for (const index of numbers(files - states - 2))
      this.write(`salt/lib/${index % 40}/${index}.txt`, randomBytes(750).toString("base64"));
    this.write("pillar/top.sls", "base:\n  '*':\n    - app\n");
    this.write("pillar/app.sls", "port: 8080\n");
  }

  write(path: string, content: string | Buffer): string {
    const full = join(this.folder, path);
    mkdirSync(dirname(full), { recursive: true });
    writeFileSync(full, content, { mode: path.endsWith("key") ? 0o600 : 0o644 });
    return full;
  }

  editOneFile(): void {
    this.write("salt/app/templates/0.jinja", `port {{ pillar.port }} edit ${++this.#edits}\n`);
  }

  /** Seconds that the work took. Every state must have written its file, with the latest edit, in that time. */
  async time(hosts: readonly TestHost[], work: () => Promise<unknown>): Promise<number> {
    await Promise.all(hosts.map((host) => host.exec(`rm -rf ${OUTPUT}`)));
    const seconds = await secondsOf(work);
    for (const host of hosts) {
      const found = await host.exec(`cat ${OUTPUT}/0.conf; cat ${OUTPUT}/*.conf | grep -c 'port 8080'`);
      if (found !== `port 8080 edit ${this.#edits}\n${this.#states}`)
        throw new Error(`Not every state was applied: ${found}`);
    }
    return seconds;
  }
}
