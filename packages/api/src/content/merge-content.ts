import { isDeepStrictEqual } from "node:util";
import type { Layer } from "@salt/core";
import { type SecretValue, storeBundle, type VersionContent } from "@salt/runner";
import { describeBundle, ownBundle } from "../routers/bundles/summary.ts";
import type { TeamContext } from "../trpc.ts";
import { checkConsoleArguments } from "./check-content.ts";
import { mergeBundles } from "./merge-bundles.ts";
import { mapSides, mergeText, mergeValues, plainWinner, type Sides } from "./merge-values.ts";
import { secretId } from "./values.ts";

type Clash = (path: string) => void;

/** Layers are merged in place when neither side has added, removed or moved one. */
async function mergeLayerLists<L extends Layer>(
  ctx: TeamContext,
  sides: Sides<L[]>,
  name: string,
  clash: Clash,
): Promise<L[]> {
  const winner = plainWinner(sides);
  if (winner) return sides[winner];
  const shapes = mapSides(sides, (layers) => layers.map((layer) => ({ ...layer, source: "" })));
  const isMoved = (layers: L[]): boolean =>
    layers.some(
      ({ source }, index) => source !== sides.base[index]?.source && sides.base.some((old) => old.source === source),
    );
  if (
    [shapes.mine, shapes.theirs].some((shape) => !isDeepStrictEqual(shape, shapes.base)) ||
    isMoved(sides.mine) ||
    isMoved(sides.theirs)
  ) {
    clash(name);
    return sides.mine;
  }
  const merge = async (layer: L, index: number): Promise<L> => {
    const ids = mapSides(sides, (layers) => layers[index]?.source ?? "");
    const plain = plainWinner(ids);
    if (plain) return { ...layer, source: ids[plain] };
    const [base, mine, theirs] = [
      await ownBundle(ctx, ids.base),
      await ownBundle(ctx, ids.mine),
      await ownBundle(ctx, ids.theirs),
    ];
    const bundle = await mergeBundles({ base, mine, theirs }, (path) => clash(`${name}/${path}`));
    return { ...layer, source: await storeBundle(ctx, ctx.teamId, bundle, (await describeBundle(ctx, ids.mine)).name) };
  };
  return Promise.all(sides.mine.map(merge));
}

/** Combines two saves that started from one version. `clashes` names the parts in which mine had to stand over theirs. */
export async function mergeContent(
  ctx: TeamContext,
  sides: Sides<VersionContent>,
): Promise<{ content: VersionContent; clashes: string[] }> {
  const clashes: string[] = [];
  const clash: Clash = (path) => void clashes.push(path);
  const args = mapSides(sides, (side) => side.arguments);
  const trees = {
    local_state_tree: await mergeLayerLists(
      ctx,
      mapSides(args, (side) => side.local_state_tree),
      "local_state_tree",
      clash,
    ),
    local_pillar_roots: await mergeLayerLists(
      ctx,
      mapSides(args, (side) => side.local_pillar_roots),
      "local_pillar_roots",
      clash,
    ),
  };
  const configs = mapSides(args, (side) => side.minion_config ?? "");
  const plain = plainWinner(configs);
  const minionConfig = plain ? configs[plain] : mergeText(configs, () => clash("minion_config"));
  const rest = mergeValues(
    mapSides(args, (side) => ({ ...side, ...trees, minion_config: minionConfig })),
    "",
    clash,
  );
  const secrets = mapSides(sides, (side) =>
    Object.fromEntries(side.secrets.map((secret) => [secretId(secret), secret])),
  );
  const content: VersionContent = {
    arguments: checkConsoleArguments(rest as Record<string, unknown>),
    pillar: mergeValues(
      mapSides(sides, (side) => side.pillar),
      "pillar",
      clash,
    ) as VersionContent["pillar"],
    secrets: Object.values(mergeValues(secrets, "secrets", clash) as Record<string, SecretValue>),
    scopedPillar: await mergeLayerLists(
      ctx,
      mapSides(sides, (side) => side.scopedPillar),
      "scopedPillar",
      clash,
    ),
  };
  return { content, clashes };
}
