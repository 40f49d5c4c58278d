import type { PgBoss } from "pg-boss";
import type { Services } from "../services.ts";
import { FETCH_TIMEOUT_SECONDS } from "./fetch-tree.ts";
import { syncSource } from "./sync-source.ts";

export const SYNC_QUEUE = "git";

export interface SyncJob {
  sourceId: string;
}

/** With `short`, a burst of pushes leaves one job waiting for each source. */
export async function createSyncQueue(boss: PgBoss): Promise<void> {
  await boss.createQueue(SYNC_QUEUE, {
    policy: "short",
    notify: true,
    retryLimit: 2,
    retryDelay: 30,
    expireInSeconds: 2 * FETCH_TIMEOUT_SECONDS,
  });
}

export async function requestSync(boss: PgBoss, sourceId: string): Promise<void> {
  await boss.send(SYNC_QUEUE, { sourceId } satisfies SyncJob, { singletonKey: sourceId });
}

export async function syncForWebhook(services: Services, { sourceId }: SyncJob): Promise<void> {
  const source = await services.db.gitSource.findUnique({ where: { id: sourceId } });
  if (source)
    await syncSource(services, { id: null, name: `Webhook of ${source.name}`, teamId: source.teamId }, sourceId);
}
