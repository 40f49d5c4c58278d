import { InvalidInputError } from "@salt/core";
import { MAX_HOSTS_AT_ONCE } from "@salt/runner";
import * as z from "zod";
import { argumentsInput, checkConsoleArguments } from "../../content/check-content.ts";
import { id, name } from "../../fields.ts";
import { operatorProcedure, type TeamContext } from "../../trpc.ts";
import { attachCredential } from "../credentials/attach.ts";
import { importConfiguration, type Imported } from "./import-configuration.ts";
import { checkImportedConnection, importedHost, importHost } from "./import-host.ts";
import { importedCredentials } from "./imported-credentials.ts";

async function naming<T>(item: { name: string }, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InvalidInputError)) throw error;
    throw new InvalidInputError(
      error.problems.map(({ argument, message }) => ({ argument: `${item.name}: ${argument}`, message })),
    );
  }
}

const distinctNames = (list: { name: string }[]): boolean =>
  new Set(list.map((item) => item.name)).size === list.length;

export const toSave = z.object({
  /** For new hosts that have no login of their own. */
  credentialId: id.optional(),
  configurations: z
    .array(z.object({ name, arguments: argumentsInput }))
    .max(1000)
    .refine(distinctNames, "has two with one name")
    .default([]),
  hosts: z.array(importedHost).max(MAX_HOSTS_AT_ONCE).refine(distinctNames, "has two with one name").default([]),
});

/** Saves by name, and saving the same again changes nothing. So after a refusal halfway, the whole can be sent again. */
export async function saveAll(
  ctx: TeamContext,
  input: z.output<typeof toSave>,
): Promise<Record<"configurations" | "hosts", Imported[]>> {
  for (const one of input.configurations) await naming(one, () => checkConsoleArguments(one.arguments));
  for (const one of input.hosts) await naming(one, () => checkImportedConnection(one.connection));
  if (input.credentialId) await attachCredential(ctx, ctx.db, input.credentialId, "credentialId");
  const credentialFor = importedCredentials(ctx, input.credentialId);
  return {
    configurations: await Array.fromAsync(input.configurations, (one) =>
      naming(one, () => importConfiguration(ctx, one.name, one.arguments)),
    ),
    hosts: await Array.fromAsync(input.hosts, (one) => naming(one, () => importHost(ctx, one, credentialFor))),
  };
}

export const saveImported = operatorProcedure.input(toSave).mutation(({ ctx, input }) => saveAll(ctx, input));
