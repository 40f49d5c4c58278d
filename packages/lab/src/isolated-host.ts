import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "@salt/core/model";
import { execa } from "execa";
import { prepareHostFolder } from "./host-folder.ts";
import { ensureSalt, saltCallScript, type SaltRelease } from "./salt.ts";
import { sshdConfig, startHostProcess } from "./sshd.ts";
import type { HostOptions, TestHost } from "./test-host.ts";

export interface IsolatedHostOptions extends HostOptions {
  salt?: SaltRelease;
  /** Leaves Salt out, for `INSTALL_SALT` to add. */
  withoutSalt?: boolean;
  hostname?: string;
  /** Shell commands that run on the host before sshd starts. */
  setup?: string;
}

/** Its accounts are `root`, `ops` with passwordless sudo, `guarded` whose sudo asks, and `plain` with no sudo. */
export interface IsolatedHost extends TestHost {
  /** Every account's. */
  password: string;
}

const HOST_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

/** A shell command that installs Salt on an isolated host. */
export const INSTALL_SALT = `printf %s ${quote(saltCallScript("/opt/lab/salt"))} >/usr/local/bin/salt-call && chmod 755 /usr/local/bin/salt-call`;

function setupScript(password: string, { hostname = "lab", withoutSalt, setup = "" }: IsolatedHostOptions): string {
  return `
    hostname ${quote(hostname)}
    rm -f /etc/hosts /etc/hostname /etc/resolv.conf /etc/sudoers.d/* /usr/bin/salt-call /usr/local/bin/salt-call
    hostname >/etc/hostname
    printf '127.0.0.1 %s\\n127.0.0.1 localhost\\n::1 localhost\\n' "$(hostname)" >/etc/hosts
    echo 'hosts: files' >/etc/nsswitch.conf
    id=61000
    for user in ops guarded plain; do
      id=$((id + 1))
      sed -i "/^$user:/d" /etc/passwd /etc/group /etc/shadow
      echo "$user:x:$id:$id::/home/$user:/bin/bash" >>/etc/passwd
      echo "$user:x:$id:" >>/etc/group
      echo "$user:*:20000::::::" >>/etc/shadow
      install -d -o $id -g $id /home/$user
    done
    printf '%s:${password}\\n' root ops guarded plain | chpasswd -c SHA512
    mkdir -p /etc/sudoers.d
    printf 'ops ALL=(ALL) NOPASSWD: ALL\\nguarded ALL=(ALL) ALL\\n' >/etc/sudoers.d/lab
    printf '#!/bin/sh\\nkill -9 -1\\n' >/usr/local/sbin/reboot && chmod 755 /usr/local/sbin/reboot
    ${withoutSalt ? "" : INSTALL_SALT}
    ${setup}
  `;
}

/** A host with its own root file system, accounts and processes. Only root can make one. */
export async function startIsolatedHost(options: IsolatedHostOptions = {}): Promise<IsolatedHost> {
  await using cleanup = new AsyncDisposableStack();
  const virtualenv = await ensureSalt(options.salt ?? "3008");
  const folder = await prepareHostFolder(cleanup, options.folder);
  const password = randomBytes(12).toString("hex");
  const sshd = [...(options.sshd ?? []), "UsePAM yes", "PermitRootLogin yes", "AllowUsers root ops guarded plain"];
  await writeFile(join(folder.path, "sshd_config"), sshdConfig("/etc/lab", folder.login.port, sshd));
  await writeFile(join(folder.path, "setup.sh"), setupScript(password, options), { mode: 0o600 });

  const boot = fileURLToPath(new URL("boot.sh", import.meta.url));
  const cleanEnvironment = ["-i", `PATH=${HOST_PATH}`, "HOME=/root"];
  const unshare = ["unshare", "--mount", "--pid", "--uts", "--ipc", "--fork", "--kill-child"];
  const { pid } = cleanup.use(
    await startHostProcess("env", [
      ...cleanEnvironment,
      ...unshare,
      "sh",
      boot,
      folder.path,
      folder.scratch,
      virtualenv,
    ]),
  );
  const init = (await readFile(`/proc/${pid}/task/${pid}/children`, "utf8")).trim();
  const enter = [
    ...cleanEnvironment,
    "nsenter",
    "--target",
    init,
    "--mount",
    "--pid",
    "--uts",
    "--ipc",
    "--root",
    "--wd",
  ];

  const running = cleanup.move();
  return {
    connection: { ...folder.login, user: "ops" },
    arguments: {},
    scratch: folder.scratch,
    password,
    exec: async (command) => (await execa("env", [...enter, "sh", "-ec", command], { stdin: "ignore" })).stdout,
    readFile: async (path) => (await execa("env", [...enter, "cat", "--", path], { stripFinalNewline: false })).stdout,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
