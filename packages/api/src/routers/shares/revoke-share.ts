import { announce, audit } from "@salt/runner";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";

/** The other team keeps what it has accepted, as its own, and is offered nothing more. */
export const revokeShare = operatorProcedure.input(byId).mutation(({ ctx, input: { id } }) =>
  ctx.db.$transaction(async (tx) => {
    const { configuration, team } = found(
      await tx.share.findUnique({
        where: { id, configuration: { teamId: ctx.teamId } },
        include: { configuration: true, team: true },
      }),
      "share",
    );
    await tx.share.delete({ where: { id } });
    await audit(tx, ctx.actor, "share.revoked", configuration, { team: team.name });
    await announce(tx, team.id, "shares", "configurations");
  }),
);
