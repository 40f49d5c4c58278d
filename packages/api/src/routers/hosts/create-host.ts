import { newId } from "@salt/db";
import { sealedValues } from "@salt/runner";
import { audit } from "../../audit.ts";
import { withKeptValues } from "../../content/values.ts";
import { operatorProcedure } from "../../trpc.ts";
import { checkHost, hostInput } from "./fields.ts";
import { attachCredentials, requireOwnConfiguration } from "./own-host.ts";

export const createHost = operatorProcedure
  .input(hostInput.partial().required({ name: true, address: true, credentialId: true }))
  .mutation(async ({ ctx, input }) => {
    const columns = await checkHost(input);
    const values = {
      pillar: {},
      grains: {},
      ...input.values,
      secrets: withKeptValues(input.values?.secrets ?? [], []),
    };
    const id = newId();
    await ctx.db.$transaction(async (tx) => {
      await requireOwnConfiguration(ctx, tx, columns.configurationId);
      await attachCredentials(ctx, tx, columns);
      const host = await tx.host.create({
        data: { ...columns, id, teamId: ctx.teamId, sealedValues: sealedValues.seal(ctx.vault, id, values) },
      });
      await audit(tx, ctx.actor, "host.created", host, { address: `${host.user}@${host.address}:${host.port}` });
    });
    return { id };
  });
