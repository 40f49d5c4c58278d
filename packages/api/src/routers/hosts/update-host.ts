import { id, line } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { hostInput } from "./fields.ts";
import { changeHost } from "./save-host.ts";

/** A field that is left out stays as it is. */
export const updateHost = operatorProcedure
  .input(hostInput.partial().extend({ id, valuesRevision: line(100).optional() }))
  .mutation(async ({ ctx, input: { id, ...changes } }) => {
    await ctx.db.$transaction((tx) => changeHost(ctx, tx, id, changes));
  });
