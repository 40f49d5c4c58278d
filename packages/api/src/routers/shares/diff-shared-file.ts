import * as z from "zod";
import { diffFile, fileInTree } from "../../content/snapshot.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { offerSnapshots, openOffer } from "./offer.ts";

export const diffSharedFile = operatorProcedure
  .input(byId.extend({ version: z.int32(), ...fileInTree }))
  .query(async ({ ctx, input }) =>
    diffFile(ctx, ...(await offerSnapshots(ctx, await openOffer(ctx, input.id, input.version))), input),
  );
