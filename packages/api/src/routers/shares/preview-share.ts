import { compareSnapshots } from "../../content/snapshot.ts";
import { summaryOf } from "../../content/versions.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { offerSnapshots, openOffer } from "./offer.ts";

/** What accepting would change. Whoever writes states has root where they run, so this is for reading first. */
export const previewShare = operatorProcedure.input(byId).query(async ({ ctx, input }) => {
  const offer = await openOffer(ctx, input.id);
  const comparison = await compareSnapshots(ctx, ...(await offerSnapshots(ctx, offer)));
  return { version: summaryOf(offer.version), withheld: offer.withheld, ...comparison };
});
