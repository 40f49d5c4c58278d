import type { Run } from "@salt/db";
import {
  modeOf,
  NO_CONTENT,
  planRun,
  type RunInputs,
  type RunPlan,
  sealedInputs,
  type VersionContent,
} from "@salt/runner";
import { type Snapshot, snapshotOf } from "../../content/snapshot.ts";
import { ownVersion } from "../../content/versions.ts";
import { found } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";
import { withSecretsHidden } from "./hide-secrets.ts";

export async function ownRun({ db, teamId }: TeamContext, id: string): Promise<Run> {
  return found(await db.run.findUnique({ where: { id, teamId } }), "run");
}

/** What the run was given, less its secrets. */
export async function planOf(
  ctx: TeamContext,
  run: Run,
): Promise<{ content: VersionContent; inputs: RunInputs; plan: RunPlan }> {
  const content = run.versionId ? (await ownVersion(ctx, run.versionId)).content : NO_CONTENT;
  const stored = sealedInputs.open(ctx.vault, run.id, run.sealedInputs);
  const { pillar } = stored.options;
  const inputs = { ...stored, options: { ...stored.options, pillar: pillar && withSecretsHidden(pillar) } };
  return { content, inputs, plan: planRun(modeOf(run.mode), content, inputs) };
}

export async function runSnapshot(ctx: TeamContext, run: Run): Promise<Snapshot> {
  const { content, plan, inputs } = await planOf(ctx, run);
  const args = run.versionId ? plan.arguments : { ...plan.arguments, local_state_tree: [] };
  const secrets = [
    ...content.secrets,
    ...inputs.host.secrets.map((secret) => ({ ...secret, key: `${secret.key} (host)` })),
  ];
  const given = { arguments: args, pillar: plan.pillar ?? {}, secrets, scopedPillar: [] };
  return snapshotOf(ctx.teamId, given, plan.stateId ? { state_id: plan.stateId } : {});
}
