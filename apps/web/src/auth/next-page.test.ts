import { expect, test } from "vitest";
import { nextPage } from "./next-page.ts";

test("keeps a page of the console, with its filters", () => {
  expect(nextPage("/runs?status=failed")).toBe("/runs?status=failed");
});

test.each([null, "https://example.com/", "//example.com", "/\\example.com", "/.//example.com", "javascript:alert(1)"])(
  "goes home from %s",
  (requested) => {
    expect(nextPage(requested)).toBe("/hosts");
  },
);
