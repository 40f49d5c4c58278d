import { describeHostKey } from "@salt/core";
import { sealedValues } from "@salt/runner";
import { namesOf } from "../../content/values.ts";
import { found } from "../../errors.ts";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { settingsOf } from "./fields.ts";
import { revisionOf } from "./own-host.ts";
import { summarizeHosts, WITH_CONFIGURATION } from "./summary.ts";

export const getHost = viewerProcedure.input(byId).query(async ({ ctx, input: { id } }) => {
  const host = found(
    await ctx.db.host.findUnique({ where: { id, teamId: ctx.teamId }, include: WITH_CONFIGURATION }),
    "host",
  );
  const [summary] = await summarizeHosts(ctx, [host]);
  const values = sealedValues.open(ctx.vault, id, host.sealedValues);
  return {
    ...settingsOf(host),
    ...found(summary, "host"),
    fingerprints: {
      host: host.hostKey ? describeHostKey(host.hostKey) : [],
      bastion: host.bastionHostKey ? describeHostKey(host.bastionHostKey) : [],
    },
    /** Send it back with `values`, so that an edit that someone else made meanwhile is not overwritten. */
    valuesRevision: revisionOf(ctx, values),
    values: atLeast(ctx.actor.role, "operator") ? { ...values, secrets: namesOf(values.secrets) } : null,
  };
});
