import * as fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf } from "./strategy.ts";

test("the canaries go alone, and the others in full batches, in order", async () => {
  await fc.assert(
    fc.property(
      fc.nat(5),
      fc.integer({ min: 1, max: 100 }),
      fc.integer({ min: 1, max: 300 }),
      (canary, percent, hosts) => {
        const batches = batchesOf({ canary, batch: { percent }, maxFailures: null }, hosts);
        const groups = Map.groupBy(batches, (batch) => batch);
        expect([...groups.keys()]).toEqual([...Array(groups.size).keys()]);
        const sizes = [...groups.values()].map((group) => group.length);
        if (canary > 0) expect(sizes.shift()).toBe(Math.min(canary, hosts));
        const full = Math.ceil((percent * hosts) / 100);
        expect(sizes.every((size, index) => (index < sizes.length - 1 ? size === full : size <= full))).toBe(true);
      },
    ),
    { seed: 1 },
  );
});
