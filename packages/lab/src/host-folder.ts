import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import getPort from "get-port";
import { ensureKey } from "./sshd.ts";
import type { HostLogin } from "./test-host.ts";

export interface HostFolder {
  path: string;
  scratch: string;
  login: Omit<HostLogin, "user">;
}

export async function prepareHostFolder(cleanup: AsyncDisposableStack, given?: string): Promise<HostFolder> {
  const path = given
    ? resolve(given)
    : cleanup.adopt(await mkdtemp(join(tmpdir(), "salt-lab-")), (made) => rm(made, { recursive: true, force: true }));
  const scratch = join(path, "files");
  await mkdir(path, { recursive: true, mode: 0o700 });
  await mkdir(scratch, { recursive: true });
  const [hostKey, loginKey, port] = await Promise.all([
    ensureKey(path, "host_key"),
    ensureKey(path, "login_key"),
    getPort({ host: "127.0.0.1" }),
  ]);
  return {
    path,
    scratch,
    login: { host: "127.0.0.1", port, private_key: loginKey.privateKey, host_key: hostKey.publicKey },
  };
}
