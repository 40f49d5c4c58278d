import type { Prisma } from "@salt/db";
import type { VersionContent } from "../model.ts";

export interface Origin {
  bundleId: string;
  sourceId: string;
  name: string;
  commit: string;
}

/** The bundles of this content that came from Git. A configuration follows a source for as long as it has one of its bundles. */
export async function gitOriginsOf(
  db: Prisma.TransactionClient,
  teamId: string,
  { arguments: args, scopedPillar }: Pick<VersionContent, "arguments" | "scopedPillar">,
): Promise<Origin[]> {
  const ids = [...args.local_state_tree, ...args.local_pillar_roots, ...scopedPillar, ...args.files].flatMap(
    ({ source }) => source ?? [],
  );
  const bundles = await db.bundle.findMany({
    where: { teamId, id: { in: ids } },
    omit: { sealedManifest: true },
    orderBy: { name: "asc" },
  });
  return bundles.flatMap(({ id, gitSourceId, name, commit }) =>
    gitSourceId && commit ? { bundleId: id, sourceId: gitSourceId, name, commit } : [],
  );
}

export function withBundle(content: VersionContent, replaced: readonly string[], bundleId: string): VersionContent {
  const swap = <Entry extends { source?: string }>(list: readonly Entry[]): Entry[] =>
    list.map((entry) => (entry.source && replaced.includes(entry.source) ? { ...entry, source: bundleId } : entry));
  const args = content.arguments;
  return {
    ...content,
    scopedPillar: swap(content.scopedPillar),
    arguments: {
      ...args,
      local_state_tree: swap(args.local_state_tree),
      local_pillar_roots: swap(args.local_pillar_roots),
      files: swap(args.files),
    },
  };
}
