import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { mergeText, mergeValues } from "./merge-values.ts";

test("changes to different keys are all kept, whoever made them", async () => {
  const value = fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined });
  const keys = fc.dictionary(fc.string(), fc.tuple(value, value, fc.constantFrom("mine", "theirs")));
  await fc.assert(
    fc.property(keys, (changes) => {
      const after = (...authors: string[]) => {
        const entries = Object.entries(changes).map(([key, [old, next, by]]) => [
          key,
          authors.includes(by) ? next : old,
        ]);
        return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
      };
      const clash = vi.fn();
      expect(mergeValues({ base: after(), mine: after("mine"), theirs: after("theirs") }, "", clash)).toEqual(
        after("mine", "theirs"),
      );
      expect(clash).not.toHaveBeenCalled();
    }),
    { seed: 1 },
  );
});

test("two values for one key, or a change to what the other deleted, clash", () => {
  const clash = vi.fn();
  const sides = { base: { a: { b: 1 }, c: 1 }, mine: { a: { b: 2 } }, theirs: { a: { b: 3 }, c: 2 } };
  expect(mergeValues(sides, "pillar", clash)).toEqual(sides.mine);
  expect(clash.mock.calls).toEqual([["pillar.a.b"], ["pillar.c"]]);
});

test("text merges by line, and keeps its line ends", () => {
  const clash = vi.fn();
  expect(mergeText({ base: "a\r\nb\r\nc", mine: "A\r\nb\r\nc", theirs: "a\r\nb\r\nC" }, clash)).toBe("A\r\nb\r\nC");
  expect(clash).not.toHaveBeenCalled();
});
