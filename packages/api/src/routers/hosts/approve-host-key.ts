import { audit, marksOf, voidApprovals } from "@salt/runner";
import { requireRole } from "../../auth/identify.ts";
import { Refusal } from "../../errors.ts";
import { byId, line } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { lockHost, UNIDENTIFIED } from "./own-host.ts";
import { pendingKeyOf } from "./summary.ts";

/** Takes the fingerprint that the person saw, so that no other key is approved in its place. */
export const approveHostKey = operatorProcedure
  .input(byId.extend({ fingerprint: line(200) }))
  .mutation(({ ctx, input }) =>
    ctx.db.$transaction(async (tx) => {
      const host = await lockHost(ctx, tx, input.id);
      const pending = pendingKeyOf(host);
      if (pending?.fingerprint !== input.fingerprint) {
        throw new Refusal("CONFLICT", "That is not the key that the host last showed. Test the connection again");
      }
      if (pending.changed) requireRole(ctx.actor, "admin", "approve a changed host key");
      const trusted = { [pending.hop === "host" ? "hostKey" : "bastionHostKey"]: pending.key };
      await tx.host.update({
        where: { id: host.id },
        data: { ...trusted, ...UNIDENTIFIED, marks: marksOf({ ...host, ...trusted }) },
      });
      if (pending.changed)
        await voidApprovals(ctx, tx, ctx.actor, { hostId: host.id }, `the host key of ${host.name} changed`);
      const { hop, fingerprint, changed } = pending;
      await audit(tx, ctx.actor, "host.key_approved", host, { hop, fingerprint, changed });
    }),
  );
