import { isDeepStrictEqual } from "node:util";
import type { VersionContent } from "@salt/runner";
import { checkContent } from "../../content/check-content.ts";
import { addConfiguration, addVersionOnLatest, versionOf } from "../../content/versions.ts";
import { Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

export interface Imported {
  name: string;
  id: string;
  change: "created" | "updated" | "unchanged";
}

/** Sets the arguments of the configuration with this name. Pillar values and secrets that were set in the console stay. */
export async function importConfiguration(
  ctx: TeamContext,
  name: string,
  args: Record<string, unknown>,
): Promise<Imported> {
  const note = "Imported";
  const existing = await ctx.db.configuration.findUnique({ where: { teamId_name: { teamId: ctx.teamId, name } } });
  if (!existing) {
    const content = await checkContent(ctx, { arguments: args, pillar: {}, secrets: [], scopedPillar: [] }, []);
    const { id } = await addConfiguration(
      ctx,
      { name, description: "" },
      { content, note, action: "configuration.created" },
    );
    return { name, id, change: "created" };
  }
  const { id } = existing;
  if (existing.upstreamId) throw new Refusal("FORBIDDEN", `Another team keeps ${name}. Choose another name`);
  const over = (content: VersionContent): Promise<VersionContent> =>
    checkContent(ctx, { ...content, arguments: args }, []);
  const { content } = await versionOf(ctx, id);
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(await over(content))), content))
    return { name, id, change: "unchanged" };
  await addVersionOnLatest(ctx, id, async (latest) => ({
    content: await over(latest.content),
    note,
    action: "configuration.saved",
  }));
  return { name, id, change: "updated" };
}
