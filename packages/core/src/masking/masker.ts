import { isObject, type Json } from "../json.ts";
import type { Failure } from "../run/events.ts";
import { Needles } from "./needles.ts";
import { DISTINCTIVE_LENGTH, type Finding } from "./secret-rules.ts";
import { skeletonOf, skeletonPositions } from "./skeleton.ts";
import { keepOnlyColour, withoutColour } from "./terminal-text.ts";

export const MASK = "********";

export type Range = [start: number, end: number];

export interface Scan {
  secrets: Range[];
  /** Where a secret may have begun that the text's end cuts short. */
  unfinishedAt: number;
}

const BESIDE = String.raw`(?:\x1b\[[\d;]*m|\\+[nt]?|[\s"':=>(]){1,80}?`;
const NOT_IN_A_WORD = String.raw`(?:(?<![A-Za-z\d])|(?<=\x1b\[[\d;]*m))`;
const URL_PASSWORD = String.raw`:\/\/[^\s:/@]{0,256}:([^\s/@]{1,256})@`;

/** The ways in which JSON, Python, YAML, a shell and a URL write a text. */
function spellingsOf(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1);
  const hex = (code: number, width: number): string => code.toString(16).padStart(width, "0");
  const python = text.replaceAll("\\", "\\\\");
  return [
    text,
    json,
    json.replaceAll(/[^ -~]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
    JSON.stringify(json).slice(1, -1),
    python,
    python.replaceAll("'", "\\'"),
    python.replaceAll(/[^ -~]+/g, (run) => Array.from(Buffer.from(run), (byte) => `\\x${hex(byte, 2)}`).join("")),
    text.replaceAll("'", "''"),
    text.replaceAll("'", `'"'"'`),
    encodeURIComponent(text.toWellFormed()),
  ];
}

/** Knows a run's secrets and finds them in text. */
export class Masker {
  readonly #known = new Set<string>();
  readonly #exact = new Needles();
  readonly #skeletons = new Needles();
  /** Each has one group, the secret. */
  readonly #patterns = new Set([URL_PASSWORD]);
  #pattern?: RegExp;

  add(findings: Iterable<Finding>): void {
    for (const { value, key } of findings) {
      const identity = `${key}\0${value}`;
      if (value.trim() === "" || this.#known.has(identity)) continue;
      this.#known.add(identity);
      if (key === undefined && value.length > 3) this.#addAnywhere(value);
      else {
        const before = key === undefined ? NOT_IN_A_WORD : RegExp.escape(key) + BESIDE;
        this.#patterns.add(
          `${before}(${[...new Set(spellingsOf(value))].map((spelling) => RegExp.escape(spelling)).join("|")})(?![A-Za-z\\d])`,
        );
        this.#pattern = undefined;
      }
    }
  }

  #addAnywhere(value: string): void {
    const lines = value.split(/[\r\n]+/).map((line) => line.trim());
    const distinctive = lines.filter((line) => line.length >= DISTINCTIVE_LENGTH && !/^-----(BEGIN|END) /.test(line));
    for (const text of new Set([value, ...distinctive])) {
      for (const spelling of spellingsOf(text)) this.#exact.add(spelling);
      // Every PEM block starts alike, so its lines are searched for and not its whole.
      const skeleton =
        text.startsWith("-----BEGIN") && distinctive.length > 0 && text !== distinctive[0] ? "" : skeletonOf(text);
      if (skeleton.length >= DISTINCTIVE_LENGTH) this.#skeletons.add(skeleton);
    }
    if (lines.length === 1 && value.length >= DISTINCTIVE_LENGTH)
      this.#exact.add(Buffer.from(value).toString("base64"));
  }

  scan(text: string): Scan {
    const secrets: Range[] = [];
    let unfinishedAt = text.length;
    const note = (start: number, end: number, isWhole: boolean): void => {
      if (isWhole) secrets.push([start, end]);
      else unfinishedAt = Math.min(unfinishedAt, start);
    };
    for (const { start, end, isWhole } of this.#exact.find(text)) note(start, end, isWhole);

    const bySkeleton = this.#skeletons.longest > 0 ? this.#skeletons.find(skeletonOf(text)) : [];
    const positions = bySkeleton.length > 0 ? skeletonPositions(text) : [];
    for (const { start, end, isWhole } of bySkeleton)
      note(positions[start] ?? 0, (positions[end - 1] ?? 0) + 1, isWhole);

    this.#pattern ??= new RegExp([...this.#patterns].join("|"), "dg");
    // exec, because matchAll would copy the expression for every text.
    for (let match = this.#pattern.exec(text); match; match = this.#pattern.exec(text)) {
      secrets.push(match.indices?.findLast((group) => group !== undefined) ?? [0, 0]);
    }
    return { secrets: mergeRanges(secrets), unfinishedAt };
  }

  /** Masks a whole text, and leaves nothing in it for a terminal to obey. */
  mask(text: string): string {
    const plain = withoutColour(keepOnlyColour(text)).toWellFormed();
    return hide(plain, this.scan(plain).secrets);
  }

  /** Masks the texts in parsed data, so that its shape stays as it is. */
  maskData(data: Json, key = ""): Json {
    if (Array.isArray(data)) return data.map((item) => this.maskData(item, key));
    if (isObject(data))
      return Object.fromEntries(
        Object.entries(data).map(([name, item]) => [this.mask(name), this.maskData(item, name)]),
      );
    if (data === null || typeof data === "boolean") return data;
    const text = String(data);
    const isBesideKey = (): boolean => this.scan(`${key}: ${text}`).secrets.some(([start]) => start === key.length + 2);
    const masked = text.length < DISTINCTIVE_LENGTH && isBesideKey() ? MASK : this.mask(text);
    return masked === text ? data : masked;
  }

  maskFailure(failure: Failure): Failure {
    const { message, detail, hint } = failure;
    return {
      ...failure,
      message: this.mask(message),
      detail: detail && this.mask(detail),
      hint: hint && this.mask(hint),
    };
  }
}

function mergeRanges(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The text from `from` to `to` with the ranges masked. Line ends, indents and colours inside a range stay. */
export function hide(text: string, ranges: readonly Range[], from = 0, to = text.length): string {
  let shown = "";
  let at = from;
  for (const range of ranges) {
    const [start, end] = [Math.max(range[0], at), Math.min(range[1], to)];
    if (start >= end) continue;
    const masked = text
      .slice(start, end)
      .replaceAll(/(\x1b\[[\d;:]*m|\n *)|[^\n\x1b]+/g, (_, kept?: string) => kept ?? MASK);
    shown += text.slice(at, start) + masked;
    at = end;
  }
  return shown + text.slice(at, to);
}
