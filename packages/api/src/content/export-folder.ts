import { isDeepStrictEqual } from "node:util";
import { type Bundle, bundleFromFiles, formatMapping, type JsonObject, mergeLayers, quoteAll } from "@salt/core";
import { NO_CONTENT, openLayers, openSource, type VersionContent } from "@salt/runner";
import type { TeamContext } from "../trpc.ts";
import { handOver } from "./hand-over.ts";

const FILE = "salt-console.yaml";

function heading(withheld: readonly string[]): string {
  const lines = [
    `Fill in the connection, then run: salt-console apply ${FILE}`,
    ...withheld.map((part) => `Not included: ${part.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`),
  ];
  return lines.map((line) => `# ${line}\n`).join("");
}

/** A version as a folder that `salt-console apply` runs. */
export async function exportFolder(
  ctx: TeamContext,
  version: VersionContent,
  folder: string,
  includePillar: boolean,
): Promise<Bundle> {
  const { content, withheld } = handOver(version, includePillar);
  const args = content.arguments;
  const parts: { bundle: Bundle; mount: string }[] = [];
  const place = (mount: string, bundle: Bundle): string => {
    parts.push({ bundle, mount: `${folder}/${mount}` });
    return bundle.isFile ? `./${mount}/${bundle.files[0]?.path}` : `./${mount}`;
  };

  const files = [];
  for (const [index, file] of args.files.entries()) {
    const source = file.source && place(`files/${index + 1}`, await openSource(ctx, ctx.teamId, file.source));
    files.push({ ...file, source });
  }
  const pillarWord =
    Object.keys(content.pillar).length > 0 ? quoteAll([`pillar=${JSON.stringify(content.pillar)}`]) : "";
  const settings = {
    ...args,
    local_state_tree: place("salt", await openLayers(ctx, ctx.teamId, args.local_state_tree)),
    local_pillar_roots:
      args.local_pillar_roots.length > 0
        ? place("pillar", await openLayers(ctx, ctx.teamId, args.local_pillar_roots))
        : [],
    files,
    cmd_args: [args.cmd_args, pillarWord].filter(Boolean).join(" ") || undefined,
  };
  const defaults: Record<string, unknown> = NO_CONTENT.arguments;
  const chosen = Object.entries(settings).filter(([name, value]) => !isDeepStrictEqual(value, defaults[name]));
  const yaml = formatMapping({ ...(Object.fromEntries(chosen) as JsonObject), connection: { host: null, user: null } });
  return mergeLayers([{ bundle: bundleFromFiles({ [FILE]: heading(withheld) + yaml }), mount: folder }, ...parts]);
}
