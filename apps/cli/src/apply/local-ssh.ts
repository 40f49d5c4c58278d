import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { LocalSsh } from "@salt/core";

const userKnownHosts = join(homedir(), ".ssh", "known_hosts");

function readIfPresent(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export function readKnownHosts(): string {
  return [userKnownHosts, `${userKnownHosts}2`, "/etc/ssh/ssh_known_hosts"].map(readIfPresent).join("\n");
}

function rememberHostKey(line: string): void {
  mkdirSync(dirname(userKnownHosts), { recursive: true, mode: 0o700 });
  appendFileSync(userKnownHosts, `${/[^\n]$/.test(readIfPresent(userKnownHosts)) ? "\n" : ""}${line}\n`, {
    mode: 0o600,
  });
}

/** The user's own agent and `known_hosts` files. `accepts` decides on a key that they don't have. */
export function localSsh(accepts: (key: string) => boolean, notify: (notice: string) => void): LocalSsh {
  return {
    agentSocket: process.env.SSH_AUTH_SOCK,
    knownHosts: readKnownHosts(),
    newHostKeys: {
      accepts,
      remember(line, fingerprint) {
        try {
          rememberHostKey(line);
          notify(`Added the host key ${fingerprint} to ${userKnownHosts}`);
        } catch (error) {
          notify(`Accepted the host key ${fingerprint} for this run only: ${String(error)}`);
        }
      },
    },
  };
}
