import { newId } from "@salt/db";
import { announce, audit } from "@salt/runner";
import * as z from "zod";
import { handOver } from "../../content/hand-over.ts";
import { ownConfiguration, versionOf } from "../../content/versions.ts";
import { invalid, Refusal } from "../../errors.ts";
import { authId, id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** Sharing again with one team changes the terms. */
export const createShare = operatorProcedure
  .input(
    z.object({
      configurationId: id,
      teamId: authId,
      mode: z.enum(["use", "copy"]),
      includePillar: z.boolean().default(false),
    }),
  )
  .mutation(async ({ ctx, input }) => {
    const { configurationId, teamId, mode, includePillar } = input;
    const configuration = await ownConfiguration(ctx, configurationId);
    if (configuration.upstreamId)
      throw new Refusal("FORBIDDEN", "Only the team that keeps this configuration can share it");
    const team = teamId === ctx.teamId ? null : await ctx.db.organization.findUnique({ where: { id: teamId } });
    if (!team) throw invalid("teamId", "must be another team");
    const share = await ctx.db.$transaction(async (tx) => {
      await audit(tx, ctx.actor, "share.created", configuration, { team: team.name, mode, includePillar });
      await announce(tx, teamId, "shares");
      return tx.share.upsert({
        where: { configurationId_teamId: { configurationId, teamId } },
        create: { id: newId(), ...input },
        update: { mode, includePillar, ...(mode === "copy" && { follower: { disconnect: true } }) },
      });
    });
    return {
      id: share.id,
      withheld: handOver((await versionOf(ctx, configurationId)).content, includePillar).withheld,
    };
  });
