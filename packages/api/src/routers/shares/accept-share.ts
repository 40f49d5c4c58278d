import * as z from "zod";
import { addConfiguration, addVersionOnLatest } from "../../content/versions.ts";
import { byId, name } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { copyBundles } from "./copy-bundles.ts";
import { openOffer, takenOver } from "./offer.ts";

/** Takes the version that was previewed: as a copy, as a new follower, or as the follower's next version. */
export const acceptShare = operatorProcedure
  .input(byId.extend({ version: z.int32(), name: name.optional() }))
  .mutation(async ({ ctx, input }) => {
    const offer = await openOffer(ctx, input.id, input.version);
    const { configuration: source, follower, mode } = offer.share;
    const content = {
      ...offer.content,
      arguments: await copyBundles(ctx, source.teamId, offer.content.arguments, source.name),
    };
    const change = {
      note: `Version ${input.version} of the shared ${source.name}`,
      action: "configuration.accepted",
    } as const;
    if (!follower) {
      const following = mode === "use" && { upstreamId: input.id, upstreamVersion: input.version };
      return addConfiguration(
        ctx,
        { name: input.name ?? source.name, description: source.description, ...following },
        { ...change, content },
      );
    }
    const version = await addVersionOnLatest(
      ctx,
      follower.id,
      async (latest) => ({ ...change, content: takenOver({ ...offer, content }, latest.content) }),
      (tx) => tx.configuration.update({ where: { id: follower.id }, data: { upstreamVersion: input.version } }),
    );
    return { id: follower.id, version };
  });
