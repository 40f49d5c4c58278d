import * as z from "zod";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { ownRun } from "./own-run.ts";
import { forViewer, readStates } from "./states.ts";

export const listStates = viewerProcedure
  .input(byId.extend({ fromOrder: z.int32().default(0) }))
  .query(async ({ ctx, input }) => {
    const seesAll = atLeast(ctx.actor.role, "operator");
    const states = await readStates(ctx, (await ownRun(ctx, input.id)).id, {
      from: input.fromOrder,
      withDetail: seesAll,
    });
    return seesAll ? states : forViewer(states);
  });
