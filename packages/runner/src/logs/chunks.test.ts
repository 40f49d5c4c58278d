import * as fc from "fast-check";
import { expect, test } from "vitest";
import { storableJson } from "../storable.ts";
import { type Chunk, EMPTY_LOG, fold, lineCountOf, toChunks } from "./chunks.ts";
import { sliceLines } from "./read-log.ts";
import { searchKeysOf } from "./search-keys.ts";

const piece = fc.constantFrom("a", "Σ", "\n", "\n\n", "😀", "\x1b[0;31m", "word ", "😀\x1b[1m".repeat(12_000));
const bursts = fc.array(
  fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
  { maxLength: 8 },
);

function store(outputs: string[]) {
  const all: Chunk[] = [];
  let end = EMPTY_LOG;
  for (const output of outputs) {
    const next = toChunks(output, end);
    all.push(...next.chunks);
    end = next.end;
  }
  return { chunks: all, end };
}

test("any range of lines comes back as it went in, however the output was cut", async () => {
  await fc.assert(
    fc.property(bursts, fc.nat(8), fc.nat(8), (outputs, from, count) => {
      const { chunks, end } = store(outputs);
      const lines = outputs
        .join("")
        .split(/(?<=\n)/)
        .filter(Boolean);
      expect(chunks.map(({ seq }) => seq)).toEqual([...chunks.keys()]);
      expect(
        chunks.every(
          ({ text, folded }) => text.isWellFormed() && folded.isWellFormed() && !fold(text).includes("\x1b"),
        ),
      ).toBe(true);
      expect(lineCountOf(end)).toBe(lines.length);
      const read = chunks.map((chunk) => sliceLines(chunk, from, from + count).text).join("");
      expect(read === lines.slice(from, from + count).join("")).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a word that spans chunks and colours can be searched for", () => {
  expect(store(["one\nNe", "e\x1b[31md", "le\n"]).chunks.at(-1)).toMatchObject({ line: 1, folded: "needle\n" });
});

test("the keys of a log lead to any part of it, and not to its words in another order", async () => {
  const leadsTo = (log: string, text: string) =>
    searchKeysOf(text).every((key) => searchKeysOf(log).join(" ").includes(key));
  const text = fc.string({
    unit: fc.constantFrom("a", "b", "é", "😀", ":", " ", "\t", "\n", "\u00a0"),
    size: "medium",
  });
  await fc.assert(
    fc.property(text, text, text, (before, part, after) => leadsTo(before + part + after, part)),
    { seed: 1, numRuns: 500 },
  );
  expect(leadsTo("result: true\ncomment: the correct state\n", "result: true state")).toBe(false);
});

test("JSON for the database differs only in what PostgreSQL refuses", async () => {
  const text = fc.string({
    unit: fc.constantFrom("\\", "u0000", "ud800", "\0", "\ud800", "\udc00", "\x01", '"', "😀"),
  });
  await fc.assert(
    fc.property(text, (value) => {
      expect(JSON.parse(storableJson(value))).toBe(value.toWellFormed().replaceAll("\0", "␀"));
    }),
    { seed: 1 },
  );
});
