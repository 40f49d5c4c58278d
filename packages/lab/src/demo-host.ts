import { fileURLToPath } from "node:url";
import { startHost } from "./start-host.ts";
import type { TestHost } from "./test-host.ts";

export interface DemoHost extends TestHost {
  stateTree: string;
  pillarTree: string;
}

/** A throw-away host and an example that builds a small site under `folder`. */
export async function startDemoHost(folder: string): Promise<DemoHost> {
  const host = await startHost({ folder, hostname: "demo" });
  return {
    ...host,
    arguments: { ...host.arguments, grains: { demo_folder: host.scratch } },
    stateTree: fileURLToPath(new URL("../example/salt", import.meta.url)),
    pillarTree: fileURLToPath(new URL("../example/pillar", import.meta.url)),
  };
}
