import { createHmac } from "node:crypto";
import { formatKey, readPublicKey } from "./public-key.ts";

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
  if (!/[*?]/.test(pattern)) return name.toLowerCase() === pattern.toLowerCase();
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

/** A `known_hosts` file, read as OpenSSH does: hashed names, patterns, `@cert-authority` and `@revoked`. */
export class KnownHosts {
  readonly #entries: { marker?: string; hosts: string; encoded: string }[];

  constructor(text: string) {
    this.#entries = text.split("\n").flatMap((line) => {
      const [, marker, hosts, encoded = ""] = /^\s*(?:(@\S+)\s+)?([^#\s]\S*)\s+\S+\s+(\S+)/.exec(line) ?? [];
      return hosts ? [{ marker, hosts, encoded }] : [];
    });
  }

  lookUp(host: string, port: number): Trust {
    const find = (name: string, marker?: string): Buffer[] =>
      this.#entries
        .filter((entry) => entry.marker === marker && matchesHosts(name, entry.hosts))
        .flatMap((entry) => readPublicKey(Buffer.from(entry.encoded, "base64"))?.key ?? []);
    const name = knownHostsName(host, port);
    // An authority or a revocation for a host holds on each of its ports.
    const onAnyPort = (marker: string): Buffer[] => [...find(name, marker), ...find(knownHostsName(host, 22), marker)];
    return { keys: find(name), authorities: onAnyPort("@cert-authority"), revoked: onAnyPort("@revoked") };
  }

  /** What is trusted for the host, in the form that `host_key` takes. */
  hostKeyFor(host: string, port: number): string | undefined {
    const { keys, authorities, revoked } = this.lookUp(host, port);
    const trusted = [...keys, ...authorities].filter((key) => !revoked.some((other) => other.equals(key)));
    return [...new Set(trusted.map(formatKey))].join("\n") || undefined;
  }
}
