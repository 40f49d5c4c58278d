import { checkConnection } from "@salt/core";
import { operatorProcedure } from "../../trpc.ts";
import { importInput, readImport } from "./read-import.ts";
import { openUpload } from "./uploads.ts";

/** What `commit` would save. Logins, grains and the arguments' values, which can be secret, are left out. */
export const previewImport = operatorProcedure.input(importInput).query(async ({ ctx, input }) => {
  await using bundle = await openUpload(ctx, input.upload);
  const { configurations, hosts, notices } = await readImport(bundle, input.values);
  const query = { where: { teamId: ctx.teamId }, select: { name: true } };
  const namesOf = (rows: { name: string }[]): Set<string> => new Set(rows.map(({ name }) => name));
  const [knownConfigurations, knownHosts] = [
    namesOf(await ctx.db.configuration.findMany(query)),
    namesOf(await ctx.db.host.findMany(query)),
  ];
  return {
    notices,
    configurations: configurations.map(({ arguments: args, ...rest }) => ({
      ...rest,
      exists: knownConfigurations.has(rest.name),
      argumentNames: Object.keys(args),
    })),
    hosts: hosts.map(({ connection: given, grains: _, ...rest }) => {
      const checked = checkConnection(given);
      const connection = checked.ok ? checked.value : undefined;
      return {
        ...rest,
        exists: knownHosts.has(rest.name),
        address: connection?.host ?? null,
        port: connection?.port ?? null,
        user: connection?.user ?? null,
        bastion: connection?.bastion_host ?? null,
        hasLogin: Boolean(given.password || given.private_key),
      };
    }),
  };
});
