import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { prepareHostFolder } from "./host-folder.ts";
import { ensureSalt, saltCallScript } from "./salt.ts";
import { sshdConfig, startHostProcess } from "./sshd.ts";
import type { HostOptions, TestHost } from "./test-host.ts";

const RUN_SSHD = `"$(PATH=$PATH:/usr/sbin command -v sshd)" -D -e -f "$1" </dev/null & exec 2>&-; cat; kill $!`;

/** These hosts see one another's processes, and a run waits for any `python salt-call`. So Python gets another name. */
async function unnoticedSaltCall(virtualenv: string): Promise<string> {
  await symlink("python", join(virtualenv, "bin/interpreter")).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  });
  return saltCallScript(virtualenv, "interpreter");
}

/** An sshd of the current user's, whose home and Salt folders all lie in the host's folder. */
export async function startUnprivilegedHost(options: HostOptions & { hostname?: string } = {}): Promise<TestHost> {
  await using cleanup = new AsyncDisposableStack();
  const virtualenv = await ensureSalt("3008");
  const folder = await prepareHostFolder(cleanup, options.folder);
  const home = join(folder.path, "home");
  const bin = join(home, "bin");
  const config = join(home, "etc");
  await Promise.all([bin, config].map((path) => mkdir(path, { recursive: true })));
  await writeFile(join(bin, "salt-call"), await unnoticedSaltCall(virtualenv), { mode: 0o755 });
  await writeFile(join(config, "minion_id"), options.hostname ?? "lab");

  const environment = `SetEnv "HOME=${home}" "SALT_CONFIG_DIR=${config}" "PATH=${bin}:/usr/bin:/bin"`;
  const sshd = join(folder.path, "sshd_config");
  await writeFile(sshd, sshdConfig(folder.path, folder.login.port, [...(options.sshd ?? []), environment]));
  cleanup.use(await startHostProcess("sh", ["-c", RUN_SSHD, "sh", sshd]));

  const running = cleanup.move();
  return {
    connection: { ...folder.login, user: userInfo().username },
    arguments: {
      disable_sudo: true,
      remote_state_tree: join(home, "salt"),
      remote_pillar_roots: join(home, "pillar"),
      temp_config_dir: join(home, "tmp"),
    },
    scratch: folder.scratch,
    exec: async (command) => (await execa("sh", ["-ec", command], { cwd: home, stdin: "ignore" })).stdout,
    readFile: (path) => readFile(path, "utf8"),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
