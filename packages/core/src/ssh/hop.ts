import type { ParsedKey } from "ssh2";
import type { Connection } from "../arguments/connection.ts";
import { InvalidInputError } from "../errors.ts";
import type { LocalSsh } from "../run/request.ts";
import type { Secret } from "../secret.ts";
import { KnownHosts, type Trust } from "./known-hosts.ts";
import { parsePrivateKey, withCertificate } from "./private-key.ts";
import { parsePublicKeys } from "./public-key.ts";

/** One SSH login, to the host or to its bastion, with every default filled in. */
export interface Hop {
  role: "host" | "bastion";
  host: string;
  port: number;
  user: string;
  password?: Secret;
  keys: ParsedKey[];
  agent?: { socket: string; identity?: string };
  trust: Trust;
  /** Where the trust comes from, for messages. */
  trustSource: "host_key" | "bastion_host_key" | "known_hosts";
  newHostKeys?: LocalSsh["newHostKeys"];
}

export interface Route {
  host: Hop;
  bastion?: Hop;
}

export function addressOf({ host, port }: Pick<Hop, "host" | "port">): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

function trustFor(
  { host, port }: Pick<Hop, "host" | "port">,
  argument: "host_key" | "bastion_host_key",
  pinned: string | undefined,
  local: LocalSsh,
): Pick<Hop, "trust" | "trustSource" | "newHostKeys"> {
  if (pinned === undefined) {
    const trust = new KnownHosts(local.knownHosts ?? "").lookUp(host, port);
    return {
      trust,
      trustSource: local.knownHosts === undefined ? argument : "known_hosts",
      newHostKeys: local.newHostKeys,
    };
  }
  // As in Terraform, a pinned key may be the host's own or its authority's.
  const keys = parsePublicKeys(pinned, argument).map(({ key }) => key);
  return { trust: { keys, authorities: keys, revoked: [] }, trustSource: argument };
}

function offered(key: ParsedKey | undefined, certificate: string | undefined, argument: string): ParsedKey[] {
  if (!key) return [];
  return certificate ? [withCertificate(key, certificate, argument), key] : [key];
}

/** Reads the connection's keys. Anything wrong with them is found here, before any packet is sent. */
export async function planRoute(connection: Connection, local: LocalSsh = {}): Promise<Route> {
  const { private_key, bastion_private_key, bastion_host, passphrase, certificate } = connection;
  const key = private_key && (await parsePrivateKey(private_key, passphrase));
  const socket = connection.agent === false ? undefined : local.agentSocket;
  const agent = socket ? { socket, identity: connection.agent_identity } : undefined;
  const host: Hop = {
    role: "host",
    host: connection.host,
    port: connection.port,
    user: connection.user,
    password: connection.password,
    keys: offered(key, certificate, "certificate"),
    agent,
    ...trustFor(connection, "host_key", connection.host_key, local),
  };
  if (!key && !agent && !host.password) {
    throw new InvalidInputError([
      {
        argument: "connection",
        message: "has no way to log in. Give a private key or a password, or start an SSH agent",
      },
    ]);
  }
  if (bastion_host === undefined) return { host };

  const address = { host: bastion_host, port: connection.bastion_port ?? connection.port };
  const bastionKey = bastion_private_key
    ? await parsePrivateKey(bastion_private_key, connection.bastion_passphrase ?? passphrase, "bastion_private_key")
    : key;
  const bastion: Hop = {
    role: "bastion",
    ...address,
    user: connection.bastion_user ?? connection.user,
    password: connection.bastion_password ?? connection.password,
    keys: offered(
      bastionKey,
      connection.bastion_certificate ?? (bastion_private_key ? undefined : certificate),
      "bastion_certificate",
    ),
    agent,
    ...trustFor(address, "bastion_host_key", connection.bastion_host_key, local),
  };
  return { host, bastion };
}
