import { startHost } from "@salt/lab";
import type { Client } from "./client.ts";
import { addConfiguration, addHost, startConsole, unique } from "./console.ts";

/** A console and one real host, which stands in for many through records with minion ids of their own. */
export async function startFleet() {
  const [site, host] = await Promise.all([startConsole(), startHost()]);
  const { admin } = site;
  const { scratch } = host;
  return {
    site,
    host,
    admin,
    /** Applying it notes the minion id, waits while the file `ID.wait` exists, and fails if `ID.fail` does. */
    async configure(more = {}) {
      const id = `${scratch}/{{ grains.id }}`;
      const main = `work:\n  cmd.run:\n    - name: echo x >>${id}.ran; while [ -e ${id}.wait ]; do sleep 0.05; done; test ! -e ${id}.fail\n`;
      return (await addConfiguration(admin, { "main.sls": main }, { arguments: { ...host.arguments, ...more } })).id;
    },
    async addHosts(count: number, more = {}) {
      const tag = unique("tag");
      const names = Array.from({ length: count }, (_, index) => `${tag}-${index}`);
      const ids = await Array.fromAsync(names, (name) =>
        addHost(admin, host, { name, minionId: name, tags: [tag], ...more }),
      );
      return { tag, names, ids };
    },
    /** For hosts that fail at once, since their keys are not approved. */
    addUntrusted(count: number, more = {}) {
      return this.addHosts(count, { hostKey: null, ...more });
    },
    touch: (name: string) => host.exec(`touch ${scratch}/${name}`),
    remove: (name: string) => host.exec(`rm ${scratch}/${name}`),
    timesRun: async (name: string) => Number(await host.exec(`cat ${scratch}/${name}.ran 2>/dev/null | wc -l`)),
    async [Symbol.asyncDispose]() {
      await site[Symbol.asyncDispose]();
      await host[Symbol.asyncDispose]();
    },
  };
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

export async function until<T>(look: () => Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
  for (;;) {
    const value = await look();
    if (value) return value as NonNullable<Exclude<T, false>>;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

export function rolloutEnded(client: Client, { id }: { id: string }) {
  return until(async () => {
    const rollout = await client.api.rollouts.get.query({ id });
    return rollout.finishedAt !== null && { ...rollout, statuses: rollout.runs.map(({ status }) => status) };
  });
}

/** Waits until Salt is at work on a state. */
export function saltStarted(client: Client, id: string) {
  return client.follow({ id }, (event) => event.type === "run" && event.run.progress.current !== undefined);
}
