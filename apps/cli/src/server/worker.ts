import { join } from "node:path";
import { type Services, startWorker } from "@salt/runner";
import { dataFolderOf, readEnvironment } from "./environment.ts";
import { open } from "./open.ts";
import { stopSignal } from "./stop-signal.ts";

export interface WorkOptions {
  dataDir?: string;
  concurrency: number;
}

export function startWorkerIn(
  services: Services,
  dataFolder: string,
  { concurrency }: WorkOptions,
): Promise<AsyncDisposable> {
  return startWorker(services, { concurrency, cacheFolder: join(dataFolder, "cache") });
}

export async function work(options: WorkOptions): Promise<void> {
  const stopped = stopSignal();
  const dataFolder = dataFolderOf(options);
  await using services = await open(readEnvironment(), dataFolder, "join");
  await using _worker = await startWorkerIn(services, dataFolder, options);
  console.log("The worker is ready.");
  await stopped;
}
