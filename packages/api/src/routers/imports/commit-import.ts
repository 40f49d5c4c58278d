import { type Arguments, type Bundle, checkArguments, valueOrThrow } from "@salt/core";
import { openUploaded } from "@salt/importers";
import { storeBundle } from "@salt/runner";
import { invalid } from "../../errors.ts";
import { id } from "../../fields.ts";
import { operatorProcedure, type TeamContext } from "../../trpc.ts";
import { importInput, readImport } from "./read-import.ts";
import { saveAll, toSave } from "./save-imported.ts";
import { discardUpload, openUpload } from "./uploads.ts";

async function withStoredBundles(ctx: TeamContext, upload: Bundle, name: string, args: Arguments): Promise<Arguments> {
  const stored = <Entry extends { source?: string }>(list: readonly Entry[], argument: string): Promise<Entry[]> =>
    Array.fromAsync(list, async (entry) => {
      if (!entry.source) return entry;
      const bundle = openUploaded(upload, entry.source);
      if (bundle.files.length === 0)
        throw invalid(
          `${name}: ${argument}`,
          "names a folder that is not in the upload. Choose the folder that holds it too",
        );
      const bundleId = await storeBundle(ctx, ctx.teamId, bundle, `${name} / ${entry.source.split("/").at(-1)}`);
      return { ...entry, source: bundle.isFile ? `${bundleId}/${bundle.files[0]?.path}` : bundleId };
    });
  return {
    ...args,
    local_state_tree: await stored(args.local_state_tree, "local_state_tree"),
    local_pillar_roots: await stored(args.local_pillar_roots, "local_pillar_roots"),
    files: await stored(args.files, "files"),
  };
}

/** Saves all that is complete. `credentialId` is for new hosts that have no login of their own. */
export const commitImport = operatorProcedure
  .input(importInput.extend({ credentialId: id.optional() }))
  .mutation(async ({ ctx, input }) => {
    await using upload = await openUpload(ctx, input.upload);
    const found = await readImport(upload, input.values);
    const configurations = await Array.fromAsync(
      found.configurations.filter(({ complete }) => complete),
      async ({ name, arguments: args }) => ({
        name,
        arguments: await withStoredBundles(ctx, upload, name, valueOrThrow(checkArguments(args))),
      }),
    );
    const hosts = found.hosts
      .filter(({ complete }) => complete)
      .map((host) => ({
        ...host,
        configuration: configurations.find(({ name }) => name === host.configuration)?.name,
      }));
    const saved = await saveAll(ctx, toSave.parse({ configurations, hosts, credentialId: input.credentialId }));
    const skipped = [...found.configurations, ...found.hosts]
      .filter(({ complete }) => !complete)
      .map(({ name }) => name);
    if (skipped.length === 0) await discardUpload(ctx, input.upload);
    return { ...saved, skipped };
  });
