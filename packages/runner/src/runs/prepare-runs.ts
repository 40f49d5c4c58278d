import { setImmediate as yieldToOthers } from "node:timers/promises";
import { InvalidInputError, isDryRun } from "@salt/core";
import { type Configuration, type Host, newId, type Prisma, type Vault, type Version } from "@salt/db";
import { protectorsOf } from "../approvals/protection.ts";
import type { OneOffOptions, RunInputs, RunMode, VersionContent } from "../model.ts";
import { sealedContent, sealedInputs, sealedValues } from "../sealed.ts";
import { NO_CONTENT, planRun, storedMode } from "./plan.ts";

export interface RunOrder {
  teamId: string;
  actor: { id: string | null; name: string };
  /** Those who can't be the second person. By default, the actor. */
  barredIds?: string[];
  hosts: readonly Host[];
  /** Only an install can do without. */
  version?: Version & { configuration: Configuration };
  mode: RunMode;
  options: OneOffOptions;
}

export type RunRow = Omit<Prisma.RunCreateManyInput, "status" | "bulk">;

export interface PreparedRun {
  row: RunRow;
  needsApproval: boolean;
}

export function inputsOf(vault: Vault, host: Host, options: OneOffOptions): RunInputs {
  const { pillar, grains, secrets } = sealedValues.open(vault, host.id, host.sealedValues);
  const hashed = secrets.map((secret) => ({ ...secret, value: vault.hash("host secret", secret.value) }));
  return {
    options,
    host: { id: host.id, user: host.user, minionId: host.minionId, tags: host.tags, pillar, grains, secrets: hashed },
  };
}

/** Differs whenever the host would be given something else. A dry run and the real one have the same. */
export function digestOfRun(
  vault: Vault,
  versionId: string | null,
  content: VersionContent,
  inputs: RunInputs,
): string {
  return vault.hash("run", JSON.stringify([versionId, planRun("apply", content, inputs), inputs.host.secrets]));
}

/** Fixes what each host will be given, and finds the runs that need a second person. Stores nothing. */
export async function prepareRuns(vault: Vault, tx: Prisma.TransactionClient, order: RunOrder): Promise<PreparedRun[]> {
  const { teamId, actor, version, options, hosts } = order;
  if (!version && order.mode !== "install") throw new InvalidInputError("Choose a configuration to run");
  const content = version ? sealedContent.open(vault, version.id, version.sealedContent) : NO_CONTENT;
  const mode = storedMode(isDryRun(content.arguments, { mode: order.mode }) ? "dry-run" : order.mode);

  const rows: RunRow[] = [];
  for (const host of hosts) {
    const [id, inputs] = [newId(), inputsOf(vault, host, options)];
    rows.push({
      id,
      teamId,
      mode,
      hostId: host.id,
      hostName: host.name,
      pool: host.pool,
      configurationId: version?.configuration.id,
      configurationName: version?.configuration.name,
      versionId: version?.id,
      versionNumber: version?.number,
      actorId: actor.id,
      actorName: actor.name,
      sealedInputs: sealedInputs.seal(vault, id, inputs),
      digest: digestOfRun(vault, version?.id ?? null, content, inputs),
    });
    if (rows.length % 100 === 0) await yieldToOthers();
  }

  const protectors = await protectorsOf(tx, teamId, hosts);
  const guarded = rows.filter(({ hostId }) => protectors.has(hostId));
  // Salt executes Jinja even in a dry run, so only one of something that was approved for the host goes freely.
  const approved =
    mode === "dry_run" && guarded.length > 0
      ? await tx.approvedInput.findMany({
          where: {
            hostId: { in: guarded.map(({ hostId }) => hostId) },
            digest: { in: [...new Set(guarded.map(({ digest }) => digest))] },
          },
        })
      : [];
  const free = new Set(approved.map(({ hostId, digest }) => `${hostId} ${digest}`));
  return rows.map((row) => ({
    row,
    needsApproval: protectors.has(row.hostId) && !free.has(`${row.hostId} ${row.digest}`),
  }));
}
