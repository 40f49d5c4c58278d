import { setTimeout as sleep } from "node:timers/promises";
import { checkConnection, type ConnectionTest, testConnection, valueOrThrow } from "@salt/core";
import { newId } from "@salt/db";
import { announce } from "./changes.ts";
import { connectionOf, type HostWithCredentials, recordContact } from "./host-connection.ts";
import { poolQueue } from "./runs/queue.ts";
import type { Services } from "./services.ts";
import { liveWorkers } from "./worker/presence.ts";

const PATIENCE_MS = 45_000;

export interface TestJob {
  hostId: string;
  disableSudo?: boolean;
}

/** Logs in from this process as a run would, and keeps what that taught, such as a key that waits for approval. */
export async function testHostHere(
  { db, vault }: Services,
  host: HostWithCredentials,
  disableSudo?: boolean,
): Promise<ConnectionTest> {
  const connection = connectionOf(vault, host);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const result = await testConnection(valueOrThrow(checkConnection(connection)), { disableSudo, signal }).catch(
    (error: unknown): ConnectionTest => {
      if (!signal.aborted) throw error;
      return { ok: false, failure: { code: "host", message: "The host let us log in, and then did not answer" } };
    },
  );
  await recordContact(db, host.id, connection, result.ok ? { facts: result } : result);
  await announce(db, host.teamId, "hosts");
  return result;
}

/** Has a worker of the host's pool do it, for a network that this process can't reach. */
export async function testHostInPool({ db, boss }: Services, pool: string, job: TestJob): Promise<ConnectionTest> {
  const [id, queue] = [newId(), await poolQueue(boss, "test", pool)];
  if ((await liveWorkers(db)).some((worker) => worker.pools.includes(pool))) {
    await boss.send(queue, job, { id, singletonKey: id, retentionSeconds: 60 });
    for (const deadline = Date.now() + PATIENCE_MS + 5000; Date.now() < deadline; await sleep(100)) {
      const [{ state, output } = { state: "failed" }] = await boss.findJobs(queue, { id });
      if (state === "completed") return output as ConnectionTest;
      if (state === "failed") break;
    }
  }
  const hint = `Start one with: salt-console worker --pool ${pool}`;
  return { ok: false, failure: { code: "unreachable", message: `No worker of the pool ${pool} answered`, hint } };
}
