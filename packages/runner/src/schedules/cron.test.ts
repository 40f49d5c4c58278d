import { expect, test } from "vitest";
import { nextTimes } from "./cron.ts";

/** As the worker does it: each time is found from the one before. */
function firings(cron: string, after: string, count: number) {
  let last = new Date(after);
  return Array.from({ length: count }, () =>
    (last = nextTimes({ cron, timezone: "Europe/Berlin" }, 1, new Date(+last + 1500))[0]!).toISOString().slice(5, 16),
  );
}

test("a daily time fires once on the days when the clocks change", () => {
  expect(firings("30 2 * * *", "2027-03-27T00:00Z", 3)).toEqual(["03-27T01:30", "03-28T01:00", "03-29T00:30"]);
  expect(firings("30 2 * * *", "2027-10-30T00:00Z", 3)).toEqual(["10-30T00:30", "10-31T00:30", "11-01T01:30"]);
});

test("the next time is never in the past, even in the hour that is repeated", () => {
  for (let minute = 0; minute < 240; minute += 7) {
    const now = new Date(Date.parse("2027-10-30T23:00Z") + minute * 60_000);
    for (const cron of ["30 2 * * *", "*/10 * * * *"])
      expect(+nextTimes({ cron, timezone: "Europe/Berlin" }, 1, now)[0]!).toBeGreaterThan(+now);
  }
});
