import { InvalidInputError } from "@salt/core";
import { IMPORT_LIMITS, type Origin } from "../result.ts";

const SPACE = /(?:[ \t\r\u00a0]+|\/\*[^]*?\*\/|(?:#|\/\/)[^\n]*)*/y;
const SPACE_AND_LINES = /(?:\s+|\/\*[^]*?\*\/|(?:#|\/\/)[^\n]*)*/y;
export const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_-]*/uy;

/** A position in HCL text. */
export class Scanner {
  readonly #text: string;
  readonly #file: string;
  #position = 0;
  #counted = { position: 0, line: 1 };
  #depth = 0;
  /** Inside brackets, a line end is a space like any other. */
  #skipsLines = false;

  constructor(text: string, { file, line = 1 }: Origin) {
    this.#text = text;
    this.#file = file;
    this.#counted.line = line;
  }

  get isDone(): boolean {
    return this.#position >= this.#text.length;
  }

  origin(): Origin {
    for (const counted = this.#counted; counted.position < this.#position; counted.position++) {
      if (this.#text[counted.position] === "\n") counted.line++;
    }
    return { file: this.#file, line: this.#counted.line };
  }

  fail(expected: string): never {
    const { file, line } = this.origin();
    throw new InvalidInputError(`${file}, line ${line}: expected ${expected}${this.isDone ? " before the end" : ""}`);
  }

  /** Takes the pattern exactly here. Patterns are sticky. */
  takeHere(pattern: RegExp | string): string | undefined {
    if (typeof pattern !== "string") pattern.lastIndex = this.#position;
    const found =
      typeof pattern === "string"
        ? this.#text.startsWith(pattern, this.#position) && pattern
        : pattern.exec(this.#text)?.[0];
    if (typeof found !== "string") return undefined;
    this.#position += found.length;
    return found;
  }

  skipLines(): void {
    this.takeHere(SPACE_AND_LINES);
  }

  take(pattern: RegExp | string): string | undefined {
    this.takeHere(this.#skipsLines ? SPACE_AND_LINES : SPACE);
    return this.takeHere(pattern);
  }

  expect(pattern: RegExp | string, description = String(pattern)): string {
    return this.take(pattern) ?? this.fail(description);
  }

  nested<T>(read: () => T, skipsLines = this.#skipsLines): T {
    if (++this.#depth > IMPORT_LIMITS.nesting) this.fail(`no more than ${IMPORT_LIMITS.nesting} levels of nesting`);
    const outer = this.#skipsLines;
    this.#skipsLines = skipsLines;
    const result = read();
    this.#skipsLines = outer;
    this.#depth--;
    return result;
  }
}
