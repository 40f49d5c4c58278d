import { describeHostKey } from "@salt/core";
import type { GitSource, Prisma, Vault } from "@salt/db";
import { parseGitAddress } from "@salt/runner";
import * as z from "zod";
import { about, found, invalid } from "../../errors.ts";
import { id, line, name, paragraph } from "../../fields.ts";
import type { TeamContext } from "../../trpc.ts";

export const sourceInput = z.object({
  name,
  url: line(2000),
  /** A branch, a tag or a whole commit id. */
  ref: line(250).regex(/^(\w[\w./+-]*)?$/, "must be a branch, a tag or a commit"),
  folder: line(1000).refine((path) => !path.split("/").includes(".."), "must not contain .."),
  credentialId: id.nullable(),
  /** For HTTPS, where the credential's password is the password or token. */
  username: line(200)
    .regex(/^[^:]*$/, "must not contain a colon")
    .nullable(),
  hostKey: paragraph(65_536).nullable(),
});

type Columns = z.output<typeof sourceInput>;

export async function checkSource(given: Partial<Columns> & Pick<Columns, "name" | "url">): Promise<Columns> {
  const { protocol } = await about("url", () => parseGitAddress(given.url));
  const hostKey = (protocol === "ssh" && given.hostKey?.trim()) || null;
  if (protocol === "ssh" && !hostKey)
    throw invalid("hostKey", "is required for SSH. Take it from the Git server's own documentation");
  if (hostKey) await about("hostKey", () => describeHostKey(hostKey));
  return {
    name: given.name,
    url: given.url,
    ref: given.ref || "HEAD",
    folder: (given.folder ?? "")
      .split("/")
      .filter((part) => part !== "" && part !== ".")
      .join("/"),
    credentialId: given.credentialId ?? null,
    username: given.username || null,
    hostKey,
  };
}

export async function ownSource(
  { teamId }: TeamContext,
  db: Prisma.TransactionClient,
  sourceId: string,
): Promise<GitSource> {
  return found(await db.gitSource.findUnique({ where: { id: sourceId, teamId } }), "Git source");
}

export function webhookSecretOf(vault: Vault, { id, secretCount }: Pick<GitSource, "id" | "secretCount">): string {
  return vault.hash("git webhook", `${id} ${secretCount}`);
}
