import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { shareRead } from "./share-read.ts";

test("readers share a query that has not begun, and never one that has", async () => {
  const gate = Promise.withResolvers<void>();
  let queries = 0;
  const read = async () => {
    const number = ++queries;
    await gate.promise;
    return number;
  };
  const early = [shareRead("a", read), shareRead("a", read), shareRead("b", read)];
  await setImmediate();
  const late = shareRead("a", read);
  gate.resolve();
  expect(await Promise.all([...early, late])).toEqual([1, 1, 2, 3]);
});
