import { expect, test } from "vitest";
import { arrange, spansOf } from "./order.ts";

const states = [
  { key: "fine", outcome: "unchanged", durationMs: 10 },
  { key: "first", outcome: "failed", durationMs: 0 },
  { key: "edited", outcome: "changed", durationMs: 60 },
  { key: "second", outcome: "failed", durationMs: 30 },
  { key: "waits", outcome: "skipped", durationMs: 0, causedBy: ["first"] },
  { key: "waits too", outcome: "skipped", durationMs: 0, causedBy: ["waits"] },
].map((state, order) => ({ causedBy: [], order, ...state }));

const keys = (rows) => rows.map(({ key }) => key);

test("puts each failure on top, with what it held up under it", () => {
  expect(keys(arrange(states.toReversed(), "failures"))).toEqual([
    "first",
    "waits",
    "waits too",
    "second",
    "edited",
    "fine",
  ]);
});

test("finds the slow states, and their place in the run", () => {
  expect(keys(arrange(states, "slowest")).slice(0, 2)).toEqual(["edited", "second"]);
  expect(spansOf(states).get("second")).toEqual({ start: 0.7, length: 0.3 });
});
