export { makeCertificate } from "./certificate.ts";
export { type DemoHost, startDemoHost } from "./demo-host.ts";
export { INSTALL_SALT, type IsolatedHost, type IsolatedHostOptions, startIsolatedHost } from "./isolated-host.ts";
export { type Link, startLink } from "./link.ts";
export { SALT_RELEASES, type SaltRelease } from "./salt.ts";
export { ensureKey, type KeyPair } from "./sshd.ts";
export { startHost } from "./start-host.ts";
export type { HostLogin, TestHost } from "./test-host.ts";
