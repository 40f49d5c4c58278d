import type { Screen } from "./screen.ts";

/** How much of a log is loaded at a time. */
export const PAGE_LINES = 2000;
const PAGE_CHARACTERS = 500_000;
/** How many pages of live output the screen takes before it starts again from the last. */
const PAGES_ON_SCREEN = 5;

export interface Piece {
  /** The line in which it starts, from 0. */
  line: number;
  text: string;
}

export interface LogPosition {
  totalLines: number;
  /** Whether the end is in view, and stays there as output arrives. */
  following: boolean;
}

export type Display = Pick<
  Screen,
  "append" | "replace" | "scrollTo" | "scrollToBottom" | "highlight" | "onScroll" | "atTop" | "atBottom"
>;

const endOf = ({ line, text }: Piece): number => line + text.split("\n").length - 1;

/** Shows any part of a log of any length on a screen that holds a few pages, and loads more at its edges. */
export class LogWindow {
  readonly #load: (from: number, count: number) => Promise<Piece>;
  readonly #onError: (error: unknown) => void;
  readonly #listeners = new Set<() => void>();
  #screen?: Display;
  /** The last page of the stream. */
  readonly #tail: Piece[] = [];
  #tailCharacters = 0;
  #end = 0;
  /** What the screen holds. While it is `live`, it is the stream up to `#unwritten`. */
  #shown = { from: 0, to: 0, characters: 0, live: true };
  #unwritten = "";
  #toReveal?: number;
  #queue = Promise.resolve();
  #pending = 0;
  #position: LogPosition = { totalLines: 0, following: true };

  constructor(load: (from: number, count: number) => Promise<Piece>, onError: (error: unknown) => void) {
    this.#load = load;
    this.#onError = onError;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly position = (): LogPosition => this.#position;

  #report(change: Partial<LogPosition>): void {
    this.#position = { ...this.#position, ...change };
    for (const listener of this.#listeners) listener();
  }

  /** Writing takes time, and scrolls. Steps take turns, and only scrolling between them is the user's. */
  #enqueue(step: (screen: Display) => Promise<void>): Promise<void> {
    this.#pending++;
    this.#queue = this.#queue
      .then(() => this.#screen && step(this.#screen))
      .catch(this.#onError)
      .finally(() => {
        this.#pending--;
        this.#noticeFollowing();
      });
    return this.#queue;
  }

  #noticeFollowing(): void {
    const following = this.#shown.live && (this.#screen?.atBottom ?? true);
    if (following !== this.#position.following) this.#report({ following });
  }

  attach(screen: Display): void {
    this.#screen = screen;
    screen.onScroll(() => {
      if (this.#pending > 0) return;
      this.#noticeFollowing();
      const { from, to, live } = this.#shown;
      if (screen.atTop && from > 0) void this.#enqueue(() => this.#showAround(screen, from, 0));
      else if (screen.atBottom && !live) void this.#enqueue(() => this.#showAround(screen, to, 1));
    });
    void this.follow();
    if (this.#toReveal !== undefined) void this.reveal(this.#toReveal);
  }

  detach(): void {
    this.#screen = undefined;
    this.#shown.live = false;
    // A disposed terminal never finishes its last write.
    this.#queue = Promise.resolve();
    this.#pending = 0;
  }

  push(piece: Piece): void {
    if (piece.text === "") return;
    this.#end = endOf(piece);
    this.#tail.push(piece);
    this.#tailCharacters += piece.text.length;
    for (let [first, second] = this.#tail; first && second; [first, second] = this.#tail) {
      if (this.#end - second.line < PAGE_LINES && this.#tailCharacters - first.text.length < PAGE_CHARACTERS) break;
      this.#tailCharacters -= first.text.length;
      this.#tail.shift();
    }
    this.#report({ totalLines: this.#end + (piece.text.endsWith("\n") ? 0 : 1) });
    if (!this.#shown.live || !this.#screen) return;
    // A write is already waiting its turn, and takes this along.
    if (this.#unwritten === "") void this.#enqueue((screen) => this.#writeOn(screen));
    this.#unwritten += piece.text;
  }

  async #writeOn(screen: Display): Promise<void> {
    const text = this.#unwritten;
    this.#unwritten = "";
    const shown = this.#shown;
    if (!shown.live || text === "") return;
    if (shown.characters === 0) shown.from = this.#end - endOf({ line: 0, text });
    const fits =
      this.#end - shown.from <= PAGES_ON_SCREEN * PAGE_LINES &&
      shown.characters + text.length <= PAGES_ON_SCREEN * PAGE_CHARACTERS;
    if (fits) {
      this.#shown = { ...shown, to: this.#end, characters: shown.characters + text.length };
      await screen.append(text);
    } else if (screen.atBottom) await this.#showTail(screen);
    else shown.live = false;
  }

  async #showTail(screen: Display): Promise<void> {
    this.#unwritten = "";
    this.#shown = { from: this.#tail[0]?.line ?? 0, to: this.#end, characters: this.#tailCharacters, live: true };
    await screen.replace(this.#tail.map(({ text }) => text).join(""));
    screen.scrollToBottom();
  }

  async #showAround(screen: Display, line: number, position: number): Promise<void> {
    const tailStart = this.#tail[0]?.line ?? 0;
    if (this.#tail.length > 0 && (tailStart === 0 || line > tailStart)) await this.#showTail(screen);
    else {
      let page = await this.#load(Math.max(0, line - PAGE_LINES / 2), PAGE_LINES);
      // Very long lines can fill a page before it gets there.
      if (endOf(page) <= line) page = await this.#load(Math.max(0, line - (position === 0 ? 1 : 0)), PAGE_LINES);
      this.#shown = { from: page.line, to: endOf(page), characters: page.text.length, live: false };
      await screen.replace(page.text);
    }
    screen.scrollTo(line - this.#shown.from, position);
  }

  follow(): Promise<void> {
    return this.#enqueue(async (screen) => {
      if (this.#shown.live && this.#shown.characters > 0) screen.scrollToBottom();
      else await this.#showTail(screen);
    });
  }

  showStart(): Promise<void> {
    return this.#enqueue((screen) => this.#showAround(screen, 0, 0));
  }

  /** Brings a line into view and marks it. */
  reveal(wanted: number): Promise<void> {
    // A search can answer before the terminal has loaded.
    this.#toReveal = this.#screen ? undefined : wanted;
    return this.#enqueue(async (screen) => {
      const line = this.#end > 0 ? Math.min(wanted, this.#position.totalLines - 1) : wanted;
      if (line < this.#shown.from || line >= this.#shown.to) await this.#showAround(screen, line, 0.5);
      screen.scrollTo(line - this.#shown.from, 0.5);
      screen.highlight(line - this.#shown.from);
    });
  }
}
