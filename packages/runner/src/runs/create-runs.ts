import { InvalidInputError, isDryRun } from "@salt/core";
import { type Configuration, type Host, newId, type Prisma, type Version } from "@salt/db";
import { announce } from "../changes.ts";
import type { OneOffOptions, RunInputs, RunMode } from "../model.ts";
import { sealedContent, sealedInputs, sealedValues } from "../sealed.ts";
import type { Services } from "../services.ts";
import { NO_CONTENT, planRun, storedMode } from "./plan.ts";
import { offerRuns } from "./queue.ts";

export interface RunOrder {
  teamId: string;
  actor: { id: string | null; name: string };
  hosts: readonly Host[];
  /** Only an install can do without. */
  version?: Version & { configuration: Configuration };
  mode: RunMode;
  options: OneOffOptions;
}

/** Makes a run for each host and queues it, in the caller's transaction. Returns their ids in the hosts' order. */
export async function createRuns(services: Services, tx: Prisma.TransactionClient, order: RunOrder): Promise<string[]> {
  const { vault, boss } = services;
  const { teamId, actor, version, options } = order;
  if (!version && order.mode !== "install") throw new InvalidInputError("Choose a configuration to run");
  const content = version ? sealedContent.open(vault, version.id, version.sealedContent) : NO_CONTENT;

  const runs = order.hosts.map((host) => {
    const { pillar, grains } = sealedValues.open(vault, host.id, host.sealedValues);
    const inputs: RunInputs = {
      options,
      host: { id: host.id, user: host.user, minionId: host.minionId, tags: host.tags, pillar, grains },
    };
    const plan = planRun(order.mode, content, inputs);
    const id = newId();
    return {
      id,
      teamId,
      hostId: host.id,
      hostName: host.name,
      configurationId: version?.configuration.id,
      configurationName: version?.configuration.name,
      versionId: version?.id,
      versionNumber: version?.number,
      actorId: actor.id,
      actorName: actor.name,
      mode: storedMode(isDryRun(plan.arguments, plan) ? "dry-run" : order.mode),
      sealedInputs: sealedInputs.seal(vault, id, inputs),
      status: "queued",
    } satisfies Prisma.RunCreateManyInput;
  });
  await tx.run.createMany({ data: runs });
  const ids = runs.map(({ id }) => id);
  await offerRuns(boss, tx, ids);
  await announce(tx, teamId, "runs", "hosts");
  return ids;
}
