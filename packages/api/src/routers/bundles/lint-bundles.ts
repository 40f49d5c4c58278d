import { openLayers } from "@salt/runner";
import { checkContent, contentInput } from "../../content/check-content.ts";
import { lintTree } from "../../content/lint.ts";
import { operatorProcedure } from "../../trpc.ts";

export const lintBundles = operatorProcedure
  .input(contentInput.pick({ arguments: true, scopedPillar: true }).strip())
  .query(async ({ ctx, input }) => {
    const { arguments: args, scopedPillar } = await checkContent(ctx, { ...input, pillar: {}, secrets: [] }, []);
    const states = await openLayers(ctx, ctx.teamId, args.local_state_tree);
    const pillar = await openLayers(ctx, ctx.teamId, [...args.local_pillar_roots, ...scopedPillar]);
    return [...(await lintTree("states", states, args)), ...(await lintTree("pillar", pillar, args))];
  });
