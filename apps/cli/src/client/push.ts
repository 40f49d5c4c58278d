import { type Connection, KnownHosts } from "@salt/core";
import { readKnownHosts } from "../apply/local-ssh.ts";
import type { OverrideOptions } from "../apply/overrides.ts";
import { loadRunFile } from "../apply/run-file.ts";
import type { ConsoleClient } from "./console-client.ts";
import { describeSaved, revealed, save } from "./save.ts";

export interface PushOptions extends OverrideOptions {
  name: string;
  hostName?: string;
  target?: string;
  json?: boolean;
}

/** The keys that the user trusts for `apply` are trusted for the console too. */
export function withKnownKeys(connection: Connection, knownHosts: KnownHosts): Connection {
  const { host, port, bastion_host, bastion_port = port } = connection;
  return {
    ...connection,
    host_key: connection.host_key ?? knownHosts.hostKeyFor(host, port),
    bastion_host_key:
      connection.bastion_host_key ?? (bastion_host && knownHosts.hostKeyFor(bastion_host, bastion_port)),
  };
}

export async function push(client: ConsoleClient, file: string, options: PushOptions): Promise<void> {
  const { arguments: args, connection } = await loadRunFile(file, options, { connection: false });
  const host = connection && {
    name: options.hostName ?? connection.host + (connection.port === 22 ? "" : `:${connection.port}`),
    connection: revealed(withKnownKeys(connection, new KnownHosts(readKnownHosts()))),
    configuration: options.name,
  };
  if (connection && !connection.private_key && !connection.password) {
    console.error("The console can't use your SSH agent. Give the host a credential there, or set private_key_file.");
  }
  const saved = await save(client, [{ name: options.name, arguments: args }], host ? [host] : []);
  console.log(options.json ? JSON.stringify(saved, null, 2) : describeSaved(saved));
}
