import type { Arguments, Bundle } from "@salt/core";
import { openLayers, openSource, storeBundle } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";

/**
 * Gives this team what a run of these arguments would get, and no more: not a file that another layer hides,
 * which no preview shows, nor the rest of a bundle of which one file is used. No file is stored a second time.
 */
export async function copyBundles(
  ctx: TeamContext,
  ownerId: string,
  args: Arguments,
  name: string,
): Promise<Arguments> {
  const keep = (bundle: Bundle, part: string): Promise<string> =>
    storeBundle(ctx, ctx.teamId, bundle, `${name} / ${part}`);
  const copyTree = async (layers: Arguments["local_state_tree"], part: string): Promise<typeof layers> =>
    layers.length > 0 ? [{ source: await keep(await openLayers(ctx, ownerId, layers), part), mount: "" }] : [];
  const files = [];
  for (const file of args.files) {
    const bundle = file.source ? await openSource(ctx, ownerId, file.source) : undefined;
    const id = bundle && (await keep(bundle, "files"));
    files.push({ ...file, source: bundle?.isFile ? `${id}/${bundle.files[0]?.path}` : id });
  }
  return {
    ...args,
    local_state_tree: await copyTree(args.local_state_tree, "states"),
    local_pillar_roots: await copyTree(args.local_pillar_roots, "pillar"),
    files,
  };
}
