import { createHmac } from "node:crypto";
import { readPublicKey } from "./public-key.ts";

/** What is known of one host's identity. */
export interface Trust {
  keys: Buffer[];
  authorities: Buffer[];
  revoked: Buffer[];
}

export function knownHostsName(host: string, port: number): string {
  return port === 22 ? host.toLowerCase() : `[${host.toLowerCase()}]:${port}`;
}

export function matchesPattern(name: string, pattern: string): boolean {
  const source = pattern.replaceAll(/\*+|[^\w]/g, (special) =>
    special[0] === "*" ? ".*" : special === "?" ? "." : `\\${special}`,
  );
  return new RegExp(`^${source}$`, "i").test(name);
}

function matchesHosts(name: string, hosts: string): boolean {
  const [, salt, digest] = /^\|1\|(.+)\|(.+)$/.exec(hosts) ?? [];
  if (salt) return createHmac("sha1", Buffer.from(salt, "base64")).update(name).digest("base64") === digest;
  const matching = hosts.split(",").filter((pattern) => matchesPattern(name, pattern.replace(/^!/, "")));
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith("!"));
}

/** Looks a host up as OpenSSH does: hashed names, patterns, `@cert-authority` and `@revoked`. */
export function lookUpKnownHost(knownHosts: string, host: string, port: number): Trust {
  const entries = knownHosts.split("\n").flatMap((line) => {
    const [, marker, hosts, encoded = ""] = /^\s*(?:(@\S+)\s+)?([^#\s]\S*)\s+\S+\s+(\S+)/.exec(line) ?? [];
    return hosts ? [{ marker, hosts, encoded }] : [];
  });
  const find = (name: string, marker?: string): Buffer[] =>
    entries
      .filter((entry) => entry.marker === marker && matchesHosts(name, entry.hosts))
      .flatMap((entry) => readPublicKey(Buffer.from(entry.encoded, "base64"))?.key ?? []);
  const name = knownHostsName(host, port);
  // An authority or a revocation for a host holds on each of its ports.
  const onAnyPort = (marker: string): Buffer[] => [...find(name, marker), ...find(knownHostsName(host, 22), marker)];
  return { keys: find(name), authorities: onAnyPort("@cert-authority"), revoked: onAnyPort("@revoked") };
}
