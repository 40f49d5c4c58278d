import { type Bundle, findSlsFile } from "@salt/core";
import * as z from "zod";
import { viewFile } from "../../content/file-text.ts";
import { openTree } from "../../content/snapshot.ts";
import { bundlePath, byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun, runSnapshot } from "./own-run.ts";

/** A minion config can put roots in folders of the tree, and then several files may answer to one name. */
function pathsOf(tree: Bundle, sls: string): string[] {
  const atRoot = findSlsFile(tree, sls);
  if (atRoot) return [atRoot];
  const stem = `/${sls.replaceAll(".", "/")}`;
  return tree.files
    .map(({ path }) => path)
    .filter((path) => path.endsWith(`${stem}.sls`) || path.endsWith(`${stem}/init.sls`));
}

/** A file as it was in the run, by its path or by its SLS name. */
export const getSource = operatorProcedure
  .input(
    byId.extend({
      tree: z.enum(["states", "pillar"]).default("states"),
      path: bundlePath.optional(),
      sls: bundlePath.optional(),
    }),
  )
  .query(async ({ ctx, input }) => {
    const tree = await openTree(ctx, await runSnapshot(ctx, await ownRun(ctx, input.id)), input.tree);
    const exact = tree.files.find(({ path }) => path === input.path);
    const [path, ...otherPaths] = exact ? [exact.path] : pathsOf(tree, input.sls ?? "");
    return { ...(await viewFile(tree, path)), otherPaths };
  });
