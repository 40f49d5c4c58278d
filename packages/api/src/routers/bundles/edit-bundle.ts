import { bundleFromFiles } from "@salt/core";
import { audit, storeBundle } from "@salt/runner";
import * as z from "zod";
import { joinFiles, onlyFiles, writtenFiles } from "../../content/change-files.ts";
import { MAX_TEXT_BYTES } from "../../content/file-text.ts";
import { bundlePath, name, paragraph } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { byBundleId, describeBundle, ownBundle } from "./summary.ts";

const change = z.object({ path: bundlePath, text: paragraph(MAX_TEXT_BYTES).nullable() });

/** Makes a new bundle with files written, or deleted where `text` is null. Without an id it starts from none. */
export const editBundle = operatorProcedure
  .input(byBundleId.partial().extend({ name: name.optional(), changes: z.array(change).max(5000) }))
  .mutation(async ({ ctx, input }) => {
    const original = input.id ? await ownBundle(ctx, input.id) : bundleFromFiles({});
    const changes = new Map(input.changes.map(({ path, text }) => [path, text]));
    const texts = new Map([...changes].flatMap(([path, text]) => (text === null ? [] : [[path, text] as const])));
    const edited = joinFiles(
      writtenFiles(texts, original),
      onlyFiles(original, (path) => !changes.has(path)),
    );
    const label = input.name ?? (input.id ? (await describeBundle(ctx, input.id)).name : "Written in the console");
    const summary = await describeBundle(ctx, await storeBundle(ctx, ctx.teamId, edited, label));
    await audit(ctx.db, ctx.actor, "bundle.edited", summary, { from: input.id, files: changes.size });
    return summary;
  });
