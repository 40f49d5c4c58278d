import { findRoots, InvalidInputError, subtree, unpackArchive, withoutFolder } from "@salt/core";
import { audit, storeBundle } from "@salt/runner";
import * as z from "zod";
import { invalid } from "../errors.ts";
import { line } from "../fields.ts";
import { type BundleSummary, describeBundle } from "../routers/bundles/summary.ts";
import type { TeamContext } from "../trpc.ts";

const KINDS = ["states", "pillar", "files"] as const;
type Kind = (typeof KINDS)[number];

export const uploadQuery = z.object({
  kind: z.enum(KINDS).default("states"),
  name: line(200).default("upload"),
  /** The folder that holds the tree, or empty for the archive as it is. By default it is looked for. */
  root: line(4096).optional(),
});

/** `root` is the folder of the archive in which the tree was found. */
export type UploadResult = Partial<Record<Kind, BundleSummary & { root: string }>>;

export async function uploadBundle(ctx: TeamContext, parameters: unknown, request: Request): Promise<Response> {
  const { kind, name, root: given } = uploadQuery.parse(parameters);
  if (!request.body) throw new InvalidInputError("Send a zip, tar or tar.gz file as the request's body");
  await using archive = await unpackArchive(request.body);
  if (archive.files.length === 0) throw new InvalidInputError("The upload holds no files");
  const roots: Partial<Record<Kind, string>> =
    given === undefined && kind !== "files" ? findRoots(archive, kind) : { [kind]: (given ?? "").replace(/\/$/, "") };

  const result: UploadResult = {};
  for (const part of KINDS) {
    const root = roots[part];
    if (root === undefined) continue;
    // With the states in salt/ and the pillar in salt/pillar/, the pillar must not travel as part of the states.
    const holdsPillar = part === "states" && roots.pillar?.startsWith(`${root}/`);
    const tree = subtree(holdsPillar && roots.pillar ? withoutFolder(archive, roots.pillar) : archive, root);
    if (tree.files.length === 0) throw invalid("root", `the upload has no files in ${root}`);
    const label = (root && root !== name ? `${name} / ${root}` : name).slice(0, 300).toWellFormed();
    const summary = await describeBundle(ctx, await storeBundle(ctx, ctx.teamId, tree, label));
    await audit(ctx.db, ctx.actor, "bundle.uploaded", summary, { files: summary.fileCount, bytes: summary.size });
    result[part] = { ...summary, root };
  }
  return Response.json(result);
}
