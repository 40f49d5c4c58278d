import { operatorProcedure } from "../../trpc.ts";
import { hostInput } from "./fields.ts";
import { addHost } from "./save-host.ts";

export const createHost = operatorProcedure
  .input(hostInput.partial().required({ name: true, address: true, credentialId: true }))
  .mutation(async ({ ctx, input }) => ({ id: await ctx.db.$transaction((tx) => addHost(ctx, tx, input)) }));
