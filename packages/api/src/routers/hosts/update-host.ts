import { isDeepStrictEqual } from "node:util";
import { Prisma } from "@salt/db";
import { sealedValues } from "@salt/runner";
import { audit } from "../../audit.ts";
import { requireRole } from "../../auth/identify.ts";
import { withKeptValues } from "../../content/values.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { checkHost, type HostColumns, hostInput, ROUTE_COLUMNS, settingsOf } from "./fields.ts";
import { attachCredentials, lockHost, requireOwnConfiguration } from "./own-host.ts";

const KEY_COLUMNS = ["hostKey", "bastionHostKey"] as const;

/** A field that is left out stays as it is. */
export const updateHost = operatorProcedure
  .input(hostInput.partial().extend({ id }))
  .mutation(({ ctx, input: { id, values: givenValues, ...given } }) =>
    ctx.db.$transaction(async (tx) => {
      const { vault, actor } = ctx;
      const before = await lockHost(ctx, tx, id);
      const columns = await checkHost({ ...settingsOf(before), ...given });
      const changed = (Object.keys(columns) as (keyof HostColumns)[]).filter(
        (name) => !isDeepStrictEqual(columns[name], before[name]),
      );

      const rerouted = ROUTE_COLUMNS.some((name) => changed.includes(name));
      if (rerouted) {
        requireRole(actor, "admin", "change a host's address, user, credential or bastion");
        await attachCredentials(ctx, tx, columns);
      }
      const rekeyed = KEY_COLUMNS.filter((name) => changed.includes(name));
      if (rekeyed.some((name) => before[name] !== null)) requireRole(actor, "admin", "replace a trusted host key");
      await requireOwnConfiguration(ctx, tx, columns.configurationId);

      const stored = sealedValues.open(vault, id, before.sealedValues);
      const values = givenValues
        ? { ...givenValues, secrets: withKeptValues(givenValues.secrets, stored.secrets) }
        : stored;
      const host = await tx.host.update({
        where: { id },
        data: {
          ...columns,
          sealedValues: sealedValues.seal(vault, id, values),
          pendingKey: rerouted || rekeyed.length > 0 ? Prisma.DbNull : undefined,
        },
      });
      await audit(tx, actor, "host.updated", host, {
        changed: [...changed, ...(isDeepStrictEqual(values, stored) ? [] : ["values"])],
        address: rerouted ? `${host.user}@${host.address}:${host.port}` : undefined,
      });
    }),
  );
