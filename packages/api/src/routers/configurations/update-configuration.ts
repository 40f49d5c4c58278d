import { audit } from "@salt/runner";
import { ownConfiguration } from "../../content/versions.ts";
import { byId, name } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { description } from "./fields.ts";

export const updateConfiguration = operatorProcedure
  .input(byId.extend({ name: name.optional(), description: description.optional() }))
  .mutation(async ({ ctx, input: { id, ...data } }) => {
    const before = await ownConfiguration(ctx, id);
    await ctx.db.$transaction(async (tx) => {
      const after = await tx.configuration.update({ where: { id, teamId: ctx.teamId }, data });
      await audit(tx, ctx.actor, "configuration.updated", after, {
        formerName: before.name === after.name ? undefined : before.name,
      });
    });
  });
