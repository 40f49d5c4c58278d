import { previewCommand } from "@salt/core";
import { gitOriginsOf } from "@salt/runner";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { ownRun, planOf } from "./own-run.ts";
import { runState } from "./summary.ts";

export const getRun = viewerProcedure.input(byId).query(async ({ ctx, input }) => {
  const run = await ownRun(ctx, input.id);
  const { hostId, configurationId } = run;
  const [{ plan, inputs }, lastGood] = await Promise.all([
    planOf(ctx, run),
    ctx.db.run.findFirst({
      where: { teamId: ctx.teamId, hostId, configurationId, status: "succeeded", mode: "apply", id: { lt: run.id } },
      select: { id: true },
      orderBy: { id: "desc" },
    }),
  ]);
  const seesAll = atLeast(ctx.actor.role, "operator");
  const { sls, saltVersion } = inputs.options;
  return {
    ...runState(ctx.actor, run),
    options: seesAll ? inputs.options : ({ sls, saltVersion } as typeof inputs.options),
    command:
      seesAll && run.mode !== "install" ? previewCommand(plan.arguments, { ...plan, user: inputs.host.user }) : null,
    commits: (await gitOriginsOf(ctx.db, ctx.teamId, { arguments: plan.arguments, scopedPillar: [] })).map(
      ({ name, commit }) => ({ name, commit }),
    ),
    lastGoodRunId: lastGood?.id ?? null,
  };
});
