import { withoutColour } from "@salt/core";
import { storableText } from "../storable.ts";
import { searchKeysOf } from "./search-keys.ts";

const CHUNK_CHARACTERS = 64 * 1024;
export const MAX_SEARCH_CHARACTERS = 200;

export interface Chunk {
  seq: number;
  line: number;
  text: string;
  folded: string;
  keys: string;
}

/** Where the next chunk goes. */
export interface LogEnd {
  seq: number;
  line: number;
  /** The end of the last line if that is unfinished, so that a search finds words that span two chunks. */
  carry: string;
}

export const EMPTY_LOG: LogEnd = { seq: 0, line: 0, carry: "" };

export function lineCountOf(end: LogEnd): number {
  return end.line + (end.carry === "" ? 0 : 1);
}

/** A final sigma is the one letter whose lower case depends on its neighbours. */
export function fold(text: string): string {
  return withoutColour(text).toLowerCase().replaceAll("ς", "σ");
}

export function countLineEnds(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at !== -1 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Prefers a line's end, and never parts a character or a colour code. */
function lengthOfNextChunk(text: string): number {
  if (text.length <= CHUNK_CHARACTERS) return text.length;
  const head = text.slice(0, CHUNK_CHARACTERS);
  return head.lastIndexOf("\n") + 1 || head.replace(/(\x1b(\[[\d;:]{0,64})?|[\ud800-\udbff])$/, "").length;
}

export function toChunks(output: string, start: LogEnd): { chunks: Chunk[]; end: LogEnd } {
  const chunks: Chunk[] = [];
  let end = start;
  for (let rest = storableText(output); rest !== "";) {
    const text = rest.slice(0, lengthOfNextChunk(rest));
    rest = rest.slice(text.length);
    const continued = end.carry + text;
    const folded = fold(continued);
    chunks.push({ seq: end.seq, line: end.line, text, folded, keys: searchKeysOf(folded).join(" ") });
    const lastLine = continued.slice(continued.lastIndexOf("\n") + 1);
    const carry = lastLine.slice(-4 * MAX_SEARCH_CHARACTERS).toWellFormed();
    end = { seq: end.seq + 1, line: end.line + countLineEnds(text), carry };
  }
  return { chunks, end };
}
