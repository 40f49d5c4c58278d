import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";

export interface KeyPair {
  path: string;
  privateKey: string;
  publicKey: string;
}

/** Makes a key, unless the folder has one of that name already. */
export async function ensureKey(folder: string, name: string, keygenArgs: readonly string[] = []): Promise<KeyPair> {
  const path = join(folder, name);
  if (!existsSync(path))
    await execa("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", name, "-f", path, ...keygenArgs]);
  return { path, privateKey: await readFile(path, "utf8"), publicKey: (await readFile(`${path}.pub`, "utf8")).trim() };
}

/** sshd keeps the first value of each keyword, so `first` overrides the rest. */
export function sshdConfig(folder: string, port: number, first: readonly string[]): string {
  return [
    ...first,
    `Port ${port}`,
    // One address, because sshd is taken to be ready once it listens on the first.
    ...(first.some((line) => line.startsWith("ListenAddress ")) ? [] : ["ListenAddress 127.0.0.1"]),
    `HostKey "${folder}/host_key"`,
    `AuthorizedKeysFile "${folder}/login_key.pub"`,
    "PidFile none",
    "StrictModes no",
    "PasswordAuthentication no",
    "KbdInteractiveAuthentication no",
    "",
  ].join("\n");
}

export interface HostProcess extends AsyncDisposable {
  pid: number;
}

/** Starts a command that logs as `sshd -e` does and ends when its stdin closes, so no host outlives its maker. */
export async function startHostProcess(command: string, args: readonly string[]): Promise<HostProcess> {
  const child = execa(command, args, {
    stdout: "ignore",
    buffer: false,
    reject: false,
    cleanup: false,
    detached: true,
  });
  const log: string[] = [];
  for await (const line of createInterface({ input: child.stderr })) {
    log.push(line);
    if (!line.startsWith("Server listening on") || child.pid === undefined) continue;
    setImmediate(() => child.stderr.resume());
    return {
      pid: child.pid,
      async [Symbol.asyncDispose]() {
        child.stdin.end();
        await child;
      },
    };
  }
  throw new Error(`The throw-away host did not start:\n${log.join("\n") || (await child).message}`);
}
