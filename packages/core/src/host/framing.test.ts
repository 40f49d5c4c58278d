import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Framer } from "./framing.ts";

const noise = fc
  .array(
    fc.oneof(fc.uint8Array({ maxLength: 8 }), fc.constantFrom("\x1e", "\x1emark", "\x1emarker", "marker x\n", "\n")),
    { maxLength: 6 },
  )
  .map((parts) => Buffer.concat([...parts.map((part) => Buffer.from(part)), Buffer.from(".")]))
  .filter((bytes) => !bytes.includes("\x1emarker "));
const message = fc.record({ name: fc.stringMatching(/^[a-z-]{1,8}$/), value: fc.string({ unit: "grapheme" }) });

test("messages and the bytes between them come out as they went in, however the stream is cut", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(noise, message)), fc.integer({ min: 1, max: 40 }), (items, size) => {
      const stream = Buffer.concat(
        items.flatMap(([bytes, { name, value }]) => [bytes, Buffer.from(`\x1emarker ${name} ${value}\n`)]),
      );
      const framer = new Framer("marker");
      const read = [];
      const data: Buffer[] = [];
      for (let start = 0; start < stream.length; start += size) {
        for (const frame of framer.push(stream.subarray(start, start + size))) {
          if (frame.type === "data") data.push(frame.bytes);
          else read.push([Buffer.concat(data.splice(0)), { name: frame.name, value: frame.value }]);
        }
      }
      expect(read).toEqual(items.map(([bytes, sent]) => [bytes, { ...sent }]));
    }),
    { seed: 7, numRuns: 500 },
  );
});

test("data is not held back for a message that may never come", () => {
  expect([...new Framer("marker").push(Buffer.from("line\n"))]).toEqual([
    { type: "data", bytes: Buffer.from("line\n") },
  ]);
});
