import { startIsolatedHost } from "./isolated-host.ts";
import type { HostOptions, TestHost } from "./test-host.ts";
import { startUnprivilegedHost } from "./unprivileged-host.ts";

/** The most realistic host that the current user can make. */
export function startHost(options: HostOptions & { hostname?: string } = {}): Promise<TestHost> {
  return process.getuid?.() === 0 ? startIsolatedHost(options) : startUnprivilegedHost(options);
}
