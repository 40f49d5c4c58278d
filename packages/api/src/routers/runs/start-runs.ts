import { MAX_HOSTS_AT_ONCE, RUN_MODES } from "@salt/runner";
import * as z from "zod";
import { invalid } from "../../errors.ts";
import { id } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { oneOffOptions, type Order, orderRuns, ownHosts, runnableVersion } from "./order-runs.ts";

const request = z.object({
  hostIds: z.array(id).min(1, "needs at least one host").max(MAX_HOSTS_AT_ONCE),
  /** By default, each host's usual one. */
  configurationId: id.optional(),
  mode: z.enum(RUN_MODES).default("apply"),
  /** The release that an install pins, or the start of one. */
  saltVersion: z
    .string()
    .regex(/^\d{4}(\.\d{1,4}){0,2}$/, "must be a Salt release, such as 3008 or 3006.9")
    .optional(),
  options: oneOffOptions.default({}),
});

export const startRuns = operatorProcedure.input(request).mutation(async ({ ctx, input }) => {
  const { mode, saltVersion } = input;
  if (mode === "install" && !saltVersion) throw invalid("saltVersion", "is required to install Salt");
  const options = mode === "install" ? { saltVersion } : input.options;
  const groups = Map.groupBy(
    await ownHosts(ctx, input.hostIds),
    (host) => input.configurationId ?? host.configurationId,
  );
  const orders: Order[] = [];
  for (const [configurationId, hosts] of groups) {
    if (!configurationId && mode !== "install") {
      throw invalid("configurationId", `is required, because ${hosts[0]?.name} has no usual configuration`);
    }
    orders.push({
      hosts,
      mode,
      options,
      version: configurationId ? await runnableVersion(ctx, { configurationId }) : undefined,
    });
  }
  return orderRuns(ctx, orders);
});
