import type { ConnectionInput, Failure } from "@salt/core";
import { type Credential, type Host, Prisma, type Vault } from "@salt/db";
import { sealedLogin } from "./sealed.ts";

export const WITH_CREDENTIALS = { credential: true, bastionCredential: true } as const;
export type HostWithCredentials = Host & { credential: Credential; bastionCredential: Credential | null };

/** Never with an agent or a file: the console lends nothing of its own. */
export function connectionOf(vault: Vault, host: HostWithCredentials): ConnectionInput {
  const login = sealedLogin.open(vault, host.credential.id, host.credential.sealedLogin);
  const bastion =
    host.bastionCredential && sealedLogin.open(vault, host.bastionCredential.id, host.bastionCredential.sealedLogin);
  return {
    agent: false,
    host: host.address,
    port: host.port,
    user: host.user,
    timeout: host.timeoutSeconds,
    host_key: host.hostKey ?? undefined,
    password: login.password,
    private_key: login.privateKey,
    passphrase: login.passphrase,
    certificate: login.certificate,
    sudo_password: login.sudoPassword,
    bastion_host: host.bastionAddress ?? undefined,
    bastion_port: host.bastionPort ?? undefined,
    bastion_user: host.bastionUser ?? undefined,
    bastion_host_key: host.bastionHostKey ?? undefined,
    bastion_password: bastion?.password,
    bastion_private_key: bastion?.privateKey,
    bastion_passphrase: bastion?.passphrase,
    bastion_certificate: bastion?.certificate,
  };
}

export interface Contact {
  failure?: Failure;
  facts?: { os: string; saltVersion?: string; machineId?: string };
  installedVersion?: string;
}

/** Keeps what a connection taught about a host, unless the host has been pointed elsewhere since. */
export async function recordContact(
  db: Prisma.TransactionClient,
  hostId: string,
  connection: ConnectionInput,
  { failure, facts, installedVersion }: Contact,
): Promise<void> {
  const learned = facts && { os: facts.os, saltVersion: facts.saltVersion ?? null, machineId: facts.machineId };
  const pendingKey = failure?.hostKey ? { ...failure.hostKey } : facts && Prisma.DbNull;
  await db.host.updateMany({
    where: {
      id: hostId,
      address: connection.host,
      port: Number(connection.port),
      hostKey: connection.host_key ?? null,
      bastionAddress: connection.bastion_host ?? null,
      bastionHostKey: connection.bastion_host_key ?? null,
    },
    data: { saltVersion: installedVersion, ...learned, pendingKey },
  });
}
