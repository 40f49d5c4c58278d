import { checkConnection, describeHostKey, InvalidInputError, argumentsSchema, problemsOf } from "@salt/core";
import type { Host } from "@salt/db";
import { DEFAULT_POOL, marksOf, POOL_NAME } from "@salt/runner";
import * as z from "zod";
import { mapping, secretsInput } from "../../content/values.ts";
import { about } from "../../errors.ts";
import { id, line, name, paragraph, tag } from "../../fields.ts";

const port = z.number("must be a port from 1 to 65535");
const keys = paragraph(65_536).nullable();

/** `checkHost` checks the connection's own fields, by the rules that `apply` has. */
export const hostInput = z.object({
  name,
  address: line(300),
  port,
  user: line(300),
  credentialId: id,
  hostKey: keys,
  bastion: z
    .object({
      address: line(300).min(1, "is required"),
      port: port.nullish(),
      user: line(300).nullish(),
      credentialId: id.nullish(),
    })
    .nullable(),
  bastionHostKey: keys,
  /** Seconds, or a duration such as `5m`. */
  timeout: z.union([z.number(), line(50)]),
  minionId: line(300).nullable(),
  tags: z.array(tag).max(100),
  configurationId: id.nullable(),
  /** The workers that can reach it. */
  pool: z.string().regex(POOL_NAME, "must be one word of letters, digits, - and _"),
  protected: z.boolean(),
  values: z.strictObject({
    pillar: mapping.default({}),
    grains: mapping.default({}),
    secrets: secretsInput.default([]),
  }),
});

export type HostSettings = Omit<z.output<typeof hostInput>, "values">;

/** Where the host's credentials are sent, and as whom. */
export const ROUTE_COLUMNS = [
  "address",
  "port",
  "user",
  "credentialId",
  "bastionAddress",
  "bastionPort",
  "bastionUser",
  "bastionCredentialId",
  "pool",
] as const;

export type HostColumns = Pick<
  Host,
  | (typeof ROUTE_COLUMNS)[number]
  | "name"
  | "hostKey"
  | "bastionHostKey"
  | "timeoutSeconds"
  | "minionId"
  | "tags"
  | "configurationId"
  | "protected"
  | "marks"
>;

const FIELD_OF: Record<string, string> = {
  "connection.host": "address",
  "connection.bastion_host": "bastion.address",
  "connection.bastion_port": "bastion.port",
  "connection.bastion_user": "bastion.user",
};

export function settingsOf(host: HostColumns): HostSettings {
  const { name, address, port, user, credentialId, hostKey, bastionHostKey, minionId, tags, configurationId } = host;
  const bastion = host.bastionAddress
    ? {
        address: host.bastionAddress,
        port: host.bastionPort,
        user: host.bastionUser,
        credentialId: host.bastionCredentialId,
      }
    : null;
  return {
    name,
    address,
    port,
    user,
    credentialId,
    hostKey,
    bastion,
    bastionHostKey,
    timeout: host.timeoutSeconds,
    pool: host.pool,
    protected: host.protected,
    minionId,
    tags,
    configurationId,
  };
}

async function checkKeys(field: string, text: string | null | undefined): Promise<string | null> {
  if (!text?.trim()) return null;
  await about(field, () => describeHostKey(text));
  return text.trim();
}

export async function checkHost(
  given: Partial<HostSettings> & Pick<HostSettings, "name" | "credentialId">,
): Promise<HostColumns> {
  const { bastion } = given;
  const checked = checkConnection({
    host: given.address,
    port: given.port,
    user: given.user,
    timeout: given.timeout,
    bastion_host: bastion?.address,
    bastion_port: bastion?.port,
    bastion_user: bastion?.user,
  });
  const minionId = argumentsSchema.shape.minion_id.safeParse(given.minionId || undefined);
  if (!checked.ok || minionId.error) {
    const problems = (checked.ok ? [] : checked.problems).map(({ argument, message }) => ({
      argument: FIELD_OF[argument] ?? argument.replace("connection.", ""),
      message,
    }));
    throw new InvalidInputError([...problems, ...(minionId.error ? problemsOf(minionId.error, ["minionId"]) : [])]);
  }
  const connection = checked.value;
  const columns = {
    name: given.name,
    address: connection.host,
    port: connection.port,
    user: connection.user,
    credentialId: given.credentialId,
    hostKey: await checkKeys("hostKey", given.hostKey),
    bastionAddress: connection.bastion_host ?? null,
    bastionPort: connection.bastion_port ?? null,
    bastionUser: connection.bastion_user ?? null,
    bastionCredentialId: bastion?.credentialId ?? null,
    bastionHostKey: bastion ? await checkKeys("bastionHostKey", given.bastionHostKey) : null,
    timeoutSeconds: connection.timeout,
    minionId: minionId.data ?? null,
    tags: [...new Set(given.tags)].toSorted(),
    configurationId: given.configurationId ?? null,
    pool: given.pool ?? DEFAULT_POOL,
    protected: given.protected ?? false,
  };
  return { ...columns, marks: marksOf(columns) };
}
