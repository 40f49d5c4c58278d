import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { CACHE_FOLDER, ensureSalt } from "../salt.ts";
import type { HostLogin, TestHost } from "../test-host.ts";
import type { Workload } from "./workload.ts";

export const SALT_CONSOLE = fileURLToPath(new URL("../../../../bin/salt-console", import.meta.url));
const TERRAFORM = join(CACHE_FOLDER, "terraform");

export interface Target {
  host: TestHost;
  /** Through the link that stands for the network. */
  login: HostLogin;
}

/** One way to apply a workload. What `prepare` does is not timed. */
export interface Contender {
  prepare?(): Promise<unknown>;
  run(): Promise<unknown>;
}

export type Tool = (workload: Workload, targets: readonly Target[]) => Promise<Contender>;

export function writeRunFile(workload: Workload, { login }: Target): string {
  return workload.write(
    `run-${login.port}.json`,
    JSON.stringify({ local_state_tree: "salt", local_pillar_roots: "pillar", connection: login }),
  );
}

export const apply: Tool = async (workload, targets) => {
  const files = targets.map((target) => writeRunFile(workload, target));
  return { run: () => Promise.all(files.map((file) => execa(SALT_CONSOLE, ["apply", file]))) };
};

/** The files are on the host already, so this is Salt's own time and nothing else. */
export const bareSaltCall: Tool = async (workload, targets) => ({
  prepare: async () => {
    for (const { host } of targets) {
      await execa("cp", ["-a", "-u", join(workload.folder, "salt"), join(workload.folder, "pillar"), host.scratch]);
      await host.exec(`cp -a -u ${host.scratch}/salt ${host.scratch}/pillar /srv`);
    }
  },
  run: () =>
    Promise.all(
      targets.map(({ host }) => host.exec("salt-call --local --retcode-passthrough -l info state.highstate")),
    ),
});

export const saltSsh: Tool = async (workload, targets) => {
  const home = `salt-ssh-${targets[0]?.login.port}`;
  const roster = targets.map(({ login: { host, port, user, private_key } }) => [
    `host-${port}`,
    { host, port, user, priv: workload.write(`${home}/${port}.key`, private_key) },
  ]);
  workload.write(`${home}/roster`, JSON.stringify(Object.fromEntries(roster)));
  const folder = join(workload.folder, home);
  const master = {
    root_dir: folder,
    file_roots: { base: [join(workload.folder, "salt")] },
    pillar_roots: { base: [join(workload.folder, "pillar")] },
    ssh_options: ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null"],
  };
  workload.write(`${home}/master`, JSON.stringify(master));
  const python = join(await ensureSalt("3008"), "bin/python");
  const words = [
    "-c",
    "from salt.scripts import salt_ssh; salt_ssh()",
    "-c",
    folder,
    `--max-procs=${targets.length}`,
    "*",
    "state.highstate",
  ];
  return { run: () => execa(python, words, { stdin: "ignore", timeout: 600_000 }) };
};

export const terraform: Tool = async (workload, [target]) => {
  if (!existsSync(TERRAFORM)) throw new Error(`Terraform 0.13.7 is missing from ${TERRAFORM}. bin/bench installs it`);
  const folder = `terraform-${target?.login.port}`;
  const provisioner = {
    local_state_tree: "../salt",
    local_pillar_roots: "../pillar",
    skip_bootstrap: true,
    disable_sudo: true,
  };
  const resource = {
    triggers: { always: "${timestamp()}" },
    connection: { ...target?.login, agent: false },
    provisioner: [{ "salt-masterless": provisioner }],
  };
  workload.write(
    `${folder}/main.tf.json`,
    JSON.stringify({ resource: { null_resource: { [basename(folder)]: resource } } }),
  );
  const call = execa({ cwd: join(workload.folder, folder), env: { CHECKPOINT_DISABLE: "1", HOME: workload.folder } });
  await call(join(TERRAFORM, "bin/terraform"), ["init", `-plugin-dir=${join(TERRAFORM, "plugins")}`]);
  return { run: () => call(join(TERRAFORM, "bin/terraform"), ["apply", "-auto-approve"]) };
};
