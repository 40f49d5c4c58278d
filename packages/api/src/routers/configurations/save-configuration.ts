import { isDeepStrictEqual } from "node:util";
import type { VersionContent } from "@salt/runner";
import * as z from "zod";
import { checkContent, contentInput } from "../../content/check-content.ts";
import { mergeContent } from "../../content/merge-content.ts";
import { addVersionOnLatest, versionOf } from "../../content/versions.ts";
import { Refusal } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { note } from "./fields.ts";

const upstreamPart = (content: VersionContent): unknown =>
  JSON.parse(JSON.stringify({ ...content.arguments, local_pillar_roots: [] }));

export const saveConfiguration = operatorProcedure
  .input(
    byId.extend({
      /** The number of the version that the edit started from. */
      baseVersion: z.int32().positive(),
      content: contentInput,
      note,
      onConflict: z.enum(["refuse", "mine"]).default("refuse"),
    }),
  )
  .mutation(async ({ ctx, input }) => {
    const base = await versionOf(ctx, input.id, input.baseVersion);
    const mine = await checkContent(ctx, input.content, base.content.secrets);
    let merged = false;
    const version = await addVersionOnLatest(ctx, input.id, async (latest, configuration) => {
      merged = latest.number !== base.number;
      const { content, clashes } = merged
        ? await mergeContent(ctx, { base: base.content, mine, theirs: latest.content })
        : { content: mine, clashes: [] };
      if (clashes.length > 0 && input.onConflict === "refuse") {
        throw new Refusal(
          "CONFLICT",
          `${latest.authorName} saved version ${latest.number} while you were editing, and you both changed ${clashes.slice(0, 5).join(", ")}`,
          clashes.map((argument) => ({ argument, message: "was also changed since you began" })),
        );
      }
      if (configuration.upstreamId && !isDeepStrictEqual(upstreamPart(content), upstreamPart(latest.content))) {
        throw new Refusal(
          "FORBIDDEN",
          "Another team keeps this configuration. Only its pillar and secrets can be changed here",
        );
      }
      return { content, note: input.note, action: "configuration.saved" };
    });
    return { version, merged };
  });
