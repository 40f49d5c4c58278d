import { setTimeout as sleep } from "node:timers/promises";
import { addConfiguration, addHost } from "@salt/api/testing";
import { startHost, startLink } from "@salt/lab";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Member, persistently, startCluster } from "./cluster.ts";
import { outputInLog, outputOnHost, readCounter, SECRET, witnessStates } from "./witness.ts";

const RUNS = Number(process.env.FAULT_RUNS ?? 12);
const SEED = Number(process.env.FAULT_SEED ?? 1);
const HOSTS = RUNS > 50 ? 6 : 3;
/** Longer than a lease, so that the worker wakes up to find its runs taken. */
const FREEZE_MS = 20_000;

test(
  `${RUNS} runs under kills, freezes and cut links (seed ${SEED})`,
  { timeout: 300_000 + RUNS * 10_000 },
  async () => {
    const numbers = await fc.sample(fc.noBias(fc.nat(999_999)), { seed: SEED, numRuns: 20_000 });
    const chance = (offset: number) => (below: number) => numbers[offset++ % numbers.length]! % below;

    await using stack = new AsyncDisposableStack();
    const cluster = stack.use(await startCluster());
    const { clients, consoles, workers } = cluster;
    const content = { secrets: [{ kind: "pillar" as const, key: "word", value: SECRET }] };
    const sites = await Promise.all(
      Array.from({ length: HOSTS }, async () => {
        const host = stack.use(await startHost());
        const link = stack.use(await startLink(host.connection.port));
        const { id: configurationId } = await addConfiguration(clients[0]!, witnessStates(host.scratch), {
          ...content,
          arguments: host.arguments,
        });
        // A sudo user's clean-up empties the log, which the witness's link to it would not survive.
        const user = process.getuid?.() === 0 ? "root" : host.connection.user;
        return { host, link, configurationId, hostId: await addHost(clients[0]!, host, { port: link.port, user }) };
      }),
    );

    const pick = chance(0);
    const anyOf = <T>(items: T[]) => items[pick(items.length)]!;
    const struck: { pid: number; at: number }[] = [];
    const occupied = new Set<Member>();
    const disturb = async (members: Member[], fault: (member: Member) => Promise<unknown>) => {
      const free = members.filter((member) => !occupied.has(member));
      const { workers: seen } = await persistently(() => anyOf(clients).api.workers.list.query());
      const atWork = free.filter(({ process: { pid } }) =>
        seen.some(({ name, running }) => running > 0 && name.endsWith(`:${pid}`)),
      );
      const victim = anyOf(atWork.length > 0 ? atWork : free);
      if (free.length < 2 || occupied.has(victim)) return false;
      occupied.add(victim);
      struck.push({ pid: victim.process.pid, at: Date.now() });
      await fault(victim);
      return occupied.delete(victim);
    };
    const faults = Object.entries({
      "worker killed": () => disturb(workers, (worker) => worker.restart("SIGKILL")),
      "link cut": async () => {
        const { link } = anyOf(sites);
        link[anyOf(["cut", "strand"] as const)]();
        await sleep(200 + pick(2000));
        link.restore();
        return true;
      },
      "console killed": () => disturb(consoles, (console) => console.restart("SIGKILL")),
      "worker frozen": () =>
        disturb(workers, async ({ process: { pid } }) => {
          process.kill(pid, "SIGSTOP");
          await sleep(FREEZE_MS);
          process.kill(pid, "SIGCONT");
        }),
      "PostgreSQL killed": async () => {
        await persistently(() => anyOf(clients).api.teams.get.query());
        return persistently(async () => process.kill(await cluster.postgres.pid(), "SIGKILL"));
      },
      "worker stopped": () => disturb(workers, (worker) => worker.restart("SIGTERM")),
    });

    const tally: Record<string, number> = {};
    const streamed = new Map<string, string>();
    let asked = 0;
    const isEnough = () => asked >= RUNS && faults.every(([name]) => tally[name]);
    const keepBusy = async ({ hostId, configurationId }: (typeof sites)[number], index: number) => {
      const next = chance(1000 * (index + 1));
      while (!isEnough()) {
        asked++;
        const options = { pillar: { fail: next(4) === 0 } };
        const { runIds } = await persistently(() =>
          clients[next(2)]!.api.runs.start.mutate({ hostIds: [hostId], configurationId, options }),
        );
        // One subscription for the whole run, which must recover by itself as a browser's does.
        streamed.set(runIds[0]!, (await clients[next(2)]!.follow({ id: runIds[0]! })).output);
      }
    };
    const makeTrouble = async () => {
      const underWay = [];
      for (let turn = 0; !isEnough(); turn++) {
        await sleep(1000 + pick(4000));
        const [name, fault] =
          faults.find(([kind], index) => (turn >= faults.length ? !tally[kind] && turn % 2 === 0 : index === turn)) ??
          anyOf(faults);
        underWay.push(fault().then((happened) => happened && (tally[name] = (tally[name] ?? 0) + 1)));
      }
      await Promise.all(underWay);
    };
    const began = Date.now();
    await Promise.all([makeTrouble(), ...sites.map(keepBusy)]);

    const [client] = clients as [(typeof clients)[number]];
    let checked = 0;
    for (const { host, hostId } of sites) {
      // A start whose reply was lost made a run too, so the history says which there are.
      const { items } = await persistently(() => client.api.runs.list.query({ hostId, limit: 500 }));
      const runs = await Array.fromAsync(items, ({ id }) => persistently(() => client.ended(id)));
      expect(runs.map(({ id, status, failure }) => [id, status, failure?.message])).toEqual(
        runs.map(({ id, options }) =>
          options.pillar?.fail ? [id, "failed", expect.stringContaining("witness")] : [id, "succeeded", undefined],
        ),
      );
      const counter = await readCounter(host);
      expect(counter.map(({ runId }) => runId).toSorted()).toEqual(runs.map(({ id }) => id).toSorted());
      for (const { runId, keptLog } of counter) {
        const { output } = runs.find(({ id }) => id === runId)!;
        expect(outputInLog(output)).toBe(await outputOnHost(host, keptLog));
        if (streamed.has(runId)) expect(streamed.get(runId)).toBe(output);
        checked++;
      }
    }
    expect(checked).toBeGreaterThanOrEqual(RUNS);

    const claims = cluster
      .events()
      .filter(({ msg }) => /^Run (started|taken over)/.test(msg))
      .toSorted((a, b) => a.time.localeCompare(b.time));
    const gaps = claims.flatMap(({ runId, time }, index) => {
      const before = claims.slice(0, index).findLast((claim) => claim.runId === runId);
      const blow =
        before &&
        struck.find(({ pid, at }) => pid === before.pid && at > Date.parse(before.time) && at < Date.parse(time));
      return blow ? (Date.parse(time) - blow.at) / 1000 : [];
    });
    expect(gaps).not.toEqual([]);
    console.info({
      runs: checked,
      takenOver: gaps.length,
      slowestTakeover: Math.max(...gaps),
      seconds: Math.round((Date.now() - began) / 1000),
      ...tally,
    });
  },
);
