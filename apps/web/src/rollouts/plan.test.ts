import { expect, test } from "vitest";
import { describeStrategy, draftOfStrategy, NO_STRATEGY, parseStrategy, rowsOf } from "./plan.ts";

test("a strategy takes counts and percentages, and leaves what is empty to the server", () => {
  expect(parseStrategy({ canary: " 2", batch: "12.5 %", maxFailures: "0" })).toEqual({
    canary: 2,
    batch: { percent: 12.5 },
    maxFailures: { count: 0 },
  });
  expect(JSON.stringify(parseStrategy(NO_STRATEGY))).toBe("{}");
});

test.each([
  ["batch", "0"],
  ["batch", "0%"],
  ["batch", "1.5"],
  ["batch", "101%"],
  ["maxFailures", "-1"],
  ["maxFailures", "some"],
  ["canary", "10%"],
])("%s refuses %s by its name", (name, text) => {
  expect(() => parseStrategy({ ...NO_STRATEGY, [name]: text })).toThrow(`strategy.${name}: must be`);
});

test("a stored strategy survives being edited", () => {
  const strategy = { canary: 0, batch: { count: 7 }, maxFailures: { percent: 10 } };
  expect(parseStrategy(draftOfStrategy(strategy))).toEqual(strategy);
  expect(describeStrategy(strategy)).toBe("7 at a time, stopping when failures exceed 10%");
  expect(describeStrategy({ canary: 2, batch: { percent: 100 }, maxFailures: null })).toBe(
    "2 canaries, then all at once",
  );
});

test("thousands of batches fit a few rows, and lose no host", () => {
  const batches = Array.from({ length: 5001 }, (_, host) => [host]);
  const rows = rowsOf(batches, true);
  expect(rows).toHaveLength(31);
  expect(rows.slice(0, 2).map(({ name }) => name)).toEqual(["Canary", "Batches 1–167"]);
  expect(rows.flatMap(({ items }) => items)).toEqual(batches.flat());
  expect(rowsOf([["a"]], true)).toEqual([{ name: "Canary", items: ["a"] }]);
});
