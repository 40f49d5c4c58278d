import { hide, type Masker } from "./masker.ts";
import { keepOnlyColour } from "./terminal-text.ts";

/** How much of what was released is searched again, for a key whose value follows it. */
const CONTEXT = 512;
/** A line longer than this is released in parts of this size. */
const LONG_LINE = 256 * 1024;
/** No secret, however it is wrapped, is taken to be longer than this. */
const MAX_HELD = 1024 * 1024;

/**
 * Masks output as it arrives. It releases whole lines, but holds back an ending that may be the start of a secret.
 * What has been released depends only on the text so far and not on its chunks, which is what lets a run be resumed.
 */
export class MaskedStream {
  readonly #masker: Masker;
  readonly #decorate: (lines: string) => string;
  #partialLine = "";
  #context = "";
  #held = "";

  constructor(masker: Masker, decorate: (lines: string) => string = (lines) => lines) {
    this.#masker = masker;
    this.#decorate = decorate;
  }

  push(text: string): string {
    const arrived = this.#partialLine + text;
    // A carriage return at the very end may be half of a line end.
    const searchFrom = Math.max(0, this.#partialLine.length - 1);
    const tail = (this.#partialLine.slice(-1) + text).replace(/(?<!\r)\r+$/, "");
    const lastBreak = Math.max(tail.lastIndexOf("\n"), tail.lastIndexOf("\r"));
    let end = lastBreak < 0 ? 0 : searchFrom + lastBreak + 1;
    while (arrived.length - end > 2 * LONG_LINE)
      end += LONG_LINE + Number(/[\uD800-\uDBFF]/.test(arrived.charAt(end + LONG_LINE - 1)));
    if (end === 0) {
      this.#partialLine = arrived;
      return "";
    }
    this.#partialLine = arrived.slice(end);
    return this.#release(arrived.slice(0, end), false);
  }

  /** Releases everything, and ends the line. */
  flush(): string {
    const rest = this.#partialLine.replace(/([^\r])$/, "$1\n");
    this.#partialLine = "";
    return this.#release(rest, true);
  }

  #release(lines: string, isEnd: boolean): string {
    const from = this.#context.length;
    const text = this.#context + this.#held + this.#decorate(keepOnlyColour(lines));
    const { secrets, unfinishedAt } = this.#masker.scan(text);
    let to = isEnd || text.length - unfinishedAt > MAX_HELD ? text.length : unfinishedAt;
    to = Math.max(from, secrets.find(([start, end]) => start < to && to < end)?.[0] ?? to);
    this.#context = text.slice(Math.max(0, to - CONTEXT), to);
    this.#held = text.slice(to);
    return hide(text, secrets, from, to);
  }
}
