import { join } from "node:path";
import { InvalidInputError } from "@salt/core";
import { POOL_NAME, type Services, startWorker } from "@salt/runner";
import { dataFolderOf, readEnvironment } from "./environment.ts";
import { open } from "./open.ts";
import { stopSignal } from "./stop-signal.ts";

export interface WorkOptions {
  dataDir?: string;
  concurrency: number;
  pool?: string[];
}

export function startWorkerIn(
  services: Services,
  dataFolder: string,
  { concurrency, pool }: WorkOptions,
): Promise<AsyncDisposable> {
  if (pool?.some((name) => !POOL_NAME.test(name)))
    throw new InvalidInputError("--pool must be one word of letters, digits, - and _");
  return startWorker(services, {
    concurrency,
    pools: pool && [...new Set(pool)],
    cacheFolder: join(dataFolder, "cache"),
  });
}

export async function work(options: WorkOptions): Promise<void> {
  const stopped = stopSignal();
  const dataFolder = dataFolderOf(options);
  await using services = await open(readEnvironment(), dataFolder, "join");
  await using _worker = await startWorkerIn(services, dataFolder, options);
  console.log("The worker is ready.");
  await stopped;
}
