import { MAX_HOSTS_AT_ONCE, type Strategy } from "@salt/runner";
import * as z from "zod";
import { id, tag } from "../../fields.ts";

function amount(least: number): z.ZodType<Strategy["batch"], Strategy["batch"]> {
  return z.union(
    [
      z.strictObject({ count: z.int().min(least).max(MAX_HOSTS_AT_ONCE) }),
      z.strictObject({ percent: z.number().min(least).max(100) }),
    ],
    `must be {count} or {percent}, of at least ${least}`,
  );
}

const strategyInput = z
  .strictObject({ canary: z.int().min(0).max(MAX_HOSTS_AT_ONCE), batch: amount(1), maxFailures: amount(0).nullable() })
  .partial();

/** With neither `hostIds` nor `tags`, it is for the hosts that use the configuration. */
export const rolloutFields = z.object({
  configurationId: id,
  hostIds: z.array(id).max(MAX_HOSTS_AT_ONCE).default([]),
  tags: z.array(tag).max(100).default([]),
  mode: z.enum(["apply", "dry-run"]).default("apply"),
  strategy: strategyInput.default({}),
});

/** Unless told otherwise, a change goes carefully and stops at its first failure. A dry run does no harm, and tries all at once. */
export function strategyOf({ mode, strategy }: Pick<z.output<typeof rolloutFields>, "mode" | "strategy">): Strategy {
  const careful = { canary: 1, batch: { percent: 25 }, maxFailures: { count: 0 } };
  return { ...(mode === "apply" ? careful : { canary: 0, batch: { percent: 100 }, maxFailures: null }), ...strategy };
}
