import { checkConnection, type Connection, mergeMappings, valueOrThrow } from "@salt/core";
import { type Login, sealedValues } from "@salt/runner";
import * as z from "zod";
import { mapping, shallow } from "../../content/values.ts";
import { found, invalid } from "../../errors.ts";
import { line, name, tag } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";
import { addHost, changeHost, type HostChanges } from "../hosts/save-host.ts";
import type { Imported } from "./import-configuration.ts";

export const importedHost = z.object({
  name,
  /** As in a file for `apply`. */
  connection: shallow,
  minionId: line(300).optional(),
  tags: z.array(tag).max(100).default([]),
  grains: mapping.default({}),
  /** The name of its usual configuration. */
  configuration: name.optional(),
});

export function checkImportedConnection(given: unknown): Connection {
  const connection = valueOrThrow(checkConnection(given));
  if (connection.private_key_file) {
    throw invalid(
      "connection.private_key_file",
      "names a file on the console's machine, which it never reads. Use private_key",
    );
  }
  return connection;
}

function loginsOf(given: Connection): { main: Login; bastion?: Login } {
  const main = {
    password: given.password?.reveal(),
    privateKey: given.private_key?.reveal(),
    passphrase: given.passphrase?.reveal(),
    certificate: given.certificate,
    sudoPassword: given.sudo_password?.reveal(),
  };
  if (!given.bastion_password && !given.bastion_private_key && !given.bastion_certificate) return { main };
  const key = given.bastion_private_key?.reveal() ?? (given.bastion_certificate && main.privateKey);
  const passphrase = key && (given.bastion_passphrase?.reveal() ?? main.passphrase);
  return {
    main,
    bastion: {
      password: given.bastion_password?.reveal(),
      privateKey: key,
      passphrase,
      certificate: given.bastion_certificate,
    },
  };
}

/** Adds the host with this name, or brings it up to date. What the import does not mention stays as it is. */
export async function importHost(
  ctx: TeamContext,
  given: z.output<typeof importedHost>,
  credentialFor: (login: Login, user: string) => Promise<string>,
): Promise<Imported> {
  const { db, vault, teamId } = ctx;
  const { name } = given;
  const connection = checkImportedConnection(given.connection);
  const existing = await db.host.findUnique({ where: { teamId_name: { teamId, name } } });
  const logins = loginsOf(connection);
  const hasLogin = Boolean(logins.main.password ?? logins.main.privateKey);
  const credentialId =
    existing && !hasLogin ? existing.credentialId : await credentialFor(hasLogin ? logins.main : {}, connection.user);
  const bastionCredentialId = logins.bastion
    ? await credentialFor(logins.bastion, connection.bastion_user ?? connection.user)
    : existing?.bastionCredentialId;
  const usual =
    given.configuration &&
    (await db.configuration.findUnique({ where: { teamId_name: { teamId, name: given.configuration } } }));
  const stored = existing
    ? sealedValues.open(vault, existing.id, existing.sealedValues)
    : { pillar: {}, grains: {}, secrets: [] };

  const changes = {
    name,
    credentialId,
    address: connection.host,
    port: connection.port,
    user: connection.user,
    timeout: given.connection.timeout ? connection.timeout : existing?.timeoutSeconds,
    hostKey: connection.host_key ?? existing?.hostKey,
    bastion: connection.bastion_host
      ? {
          address: connection.bastion_host,
          port: connection.bastion_port,
          user: connection.bastion_user,
          credentialId: bastionCredentialId,
        }
      : null,
    bastionHostKey: connection.bastion_host_key ?? existing?.bastionHostKey,
    minionId: given.minionId ?? existing?.minionId,
    tags: [...(existing?.tags ?? []), ...given.tags],
    configurationId: given.configuration ? found(usual || null, "configuration").id : existing?.configurationId,
    values: { ...stored, grains: mergeMappings(stored.grains, given.grains) },
  } satisfies HostChanges;
  return db.$transaction(async (tx) => {
    if (!existing)
      return {
        name,
        id: await addHost(ctx, tx, changes, [credentialId, bastionCredentialId ?? credentialId]),
        change: "created",
      };
    return {
      name,
      id: existing.id,
      change: (await changeHost(ctx, tx, existing.id, changes)) ? "updated" : "unchanged",
    };
  });
}
