import { expect, test } from "vitest";
import { type Display, LogWindow, PAGE_LINES } from "./log-window.ts";

const ROWS = 30;
const linesOf = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => `line ${from + index}\n`).join("");

/** A screen of plain lines. The browser tests put the same window on xterm.js. */
class PlainDisplay implements Display {
  text = "";
  top = 0;
  highlighted?: string;
  listener = () => {};
  get lines() {
    return this.text.split("\n");
  }
  get lastTop() {
    return Math.max(0, this.lines.length - ROWS);
  }
  get atTop() {
    return this.top === 0;
  }
  get atBottom() {
    return this.top === this.lastTop;
  }
  async append(text: string) {
    const following = this.atBottom;
    this.text += text;
    if (following) this.scrollToBottom();
  }
  async replace(text: string) {
    this.text = text;
    this.scrollToBottom();
  }
  scrollTo(line: number, position: number) {
    this.top = Math.min(this.lastTop, Math.max(0, line - Math.floor((ROWS - 1) * position)));
  }
  scrollToBottom() {
    this.top = this.lastTop;
  }
  highlight(line: number) {
    this.highlighted = this.lines[line];
  }
  onScroll(listener: () => void) {
    this.listener = listener;
  }
  async userScrolls(top: number) {
    this.top = top;
    this.listener();
    await settled();
  }
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

function setUp() {
  let total = 0;
  const screen = new PlainDisplay();
  const log = new LogWindow(
    async (from, count) => ({ line: from, text: linesOf(from, Math.min(total, from + count)) }),
    (error) => expect.unreachable(String(error)),
  );
  log.attach(screen);
  const print = async (count: number, from = total) => {
    for (total = from; total < from + count;) {
      const line = total;
      total = Math.min(total + 500, from + count);
      log.push({ line, text: linesOf(line, total) });
      await settled();
    }
  };
  return { screen, log, print };
}

test("shows every piece once, also pieces that end within a line", async () => {
  const { screen, log } = setUp();
  log.push({ line: 0, text: "one\ntw" });
  await settled();
  log.push({ line: 1, text: "o\n" });
  log.push({ line: 2, text: "three" });
  await settled();
  expect(screen.text).toBe("one\ntwo\nthree");
  expect(log.position()).toEqual({ totalLines: 3, following: true });
});

test("holds a bounded, unbroken end of a flood", async () => {
  const { screen, log, print } = setUp();
  await print(40_000);
  const held = screen.lines.length - 1;
  expect(held).toBeLessThanOrEqual(5 * PAGE_LINES);
  expect(screen.text).toBe(linesOf(40_000 - held, 40_000));
  expect(log.position().following).toBe(true);
});

test("leaves a reader where they are during a flood, and catches up when asked", async () => {
  const { screen, log, print } = setUp();
  await print(1000);
  await screen.userScrolls(400);
  await print(30_000);
  expect(screen.lines[screen.top]).toBe("line 400");
  expect(log.position()).toEqual({ totalLines: 31_000, following: false });
  await log.follow();
  expect(screen.lines.at(-2)).toBe("line 30999");
});

test("reaches every line by scrolling, up from the end and down again", async () => {
  const { screen, log, print } = setUp();
  await settled();
  await print(PAGE_LINES, 9000);
  while (screen.lines[0] !== "line 0") {
    const [edge] = screen.lines;
    await screen.userScrolls(0);
    expect(screen.lines[screen.top]).toBe(edge);
  }
  const seen = new Set(screen.lines);
  while (!log.position().following) {
    await screen.userScrolls(screen.lastTop);
    for (const line of screen.lines) seen.add(line);
  }
  expect(seen).toEqual(new Set(linesOf(0, 9000 + PAGE_LINES).split("\n")));
});

test("reveals any line", async () => {
  const { screen, log, print } = setUp();
  await print(PAGE_LINES, 998_000);
  for (const line of [0, 500_000, 997_999, 998_000, 999_999]) {
    await log.reveal(line);
    expect(screen.highlighted).toBe(`line ${line}`);
  }
});
