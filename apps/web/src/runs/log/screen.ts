import "@xterm/xterm/css/xterm.css";
import { FitAddon } from "@xterm/addon-fit";
import { type ITheme, Terminal } from "@xterm/xterm";

// oxfmt-ignore
const THEMES: Record<"light" | "dark", ITheme> = {
  light: {
    background: "#ffffff", foreground: "#27272a", selectionBackground: "#f5d98a", selectionInactiveBackground: "#f5d98a",
    black: "#27272a", red: "#bb2129", green: "#157040", yellow: "#8a5300",
    blue: "#1d5fc2", magenta: "#8e3bb8", cyan: "#0d6c7d", white: "#62626b",
    brightBlack: "#62626b", brightRed: "#bb2129", brightGreen: "#157040", brightYellow: "#8a5300",
    brightBlue: "#1d5fc2", brightMagenta: "#8e3bb8", brightCyan: "#0d6c7d", brightWhite: "#27272a",
  },
  dark: {
    background: "#0c0c0e", foreground: "#d9d9de", selectionBackground: "#54431a", selectionInactiveBackground: "#54431a",
    black: "#8b8b95", red: "#ff8589", green: "#4cc98a", yellow: "#eeb24f",
    blue: "#74b0ff", magenta: "#d19cf5", cyan: "#5cc8db", white: "#d9d9de",
    brightBlack: "#a3a3ac", brightRed: "#ffa3a6", brightGreen: "#7adcaa", brightYellow: "#f5cb82",
    brightBlue: "#9cc6ff", brightMagenta: "#dfb9f8", brightCyan: "#8adbe8", brightWhite: "#ffffff",
  },
};

const HIDE_CURSOR = "\u001B[?25l";
const FULL_RESET = "\u001Bc";

/** A read-only xterm.js that counts in lines of text, however they wrap. Lines count from 0. */
export class Screen {
  readonly #terminal: Terminal;
  readonly #resizes: ResizeObserver;

  constructor(element: HTMLElement) {
    const terminal = new Terminal({
      convertEol: true,
      disableStdin: true,
      cursorInactiveStyle: "none",
      fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
      fontSize: 12,
      lineHeight: 1.15,
      minimumContrastRatio: 4.5,
      reflowCursorLine: true,
      // Rows are made as they are needed. The caller bounds the text, so that none ever falls off the top.
      scrollback: 500_000,
    });
    const fit = new FitAddon();
    terminal.loadAddon(fit);
    terminal.open(element);
    terminal.textarea?.setAttribute("aria-label", "Log. Scroll with the arrow and page keys");
    terminal.attachCustomKeyEventHandler((event) => this.#handleKey(event));
    fit.fit();
    this.#terminal = terminal;
    this.#resizes = new ResizeObserver(() => fit.fit());
    this.#resizes.observe(element);
  }

  /** Leaves every other key to the browser, so that Tab moves on and Ctrl-C copies. */
  #handleKey(event: KeyboardEvent): false {
    const { rows } = this.#terminal;
    const distance = { ArrowUp: -1, ArrowDown: 1, PageUp: 1 - rows, PageDown: rows - 1 }[event.key];
    if (event.type === "keydown" && distance) {
      event.preventDefault();
      this.#terminal.scrollLines(distance);
    }
    if (event.key === "a" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.#terminal.selectAll();
    }
    return false;
  }

  setColorScheme(scheme: "light" | "dark"): void {
    this.#terminal.options.theme = THEMES[scheme];
  }

  get atTop(): boolean {
    return this.#terminal.buffer.active.viewportY === 0;
  }

  get atBottom(): boolean {
    const { viewportY, baseY } = this.#terminal.buffer.active;
    return viewportY === baseY;
  }

  get selection(): string {
    return this.#terminal.getSelection();
  }

  onScroll(listener: () => void): void {
    this.#terminal.onScroll(listener);
  }

  append(text: string): Promise<void> {
    return new Promise((resolve) => this.#terminal.write(text, resolve));
  }

  /** The reset goes through the write queue, or text that still waits there would land after it. */
  replace(text: string): Promise<void> {
    return this.append(FULL_RESET + HIDE_CURSOR + text);
  }

  #rowOf(line: number): number {
    const buffer = this.#terminal.buffer.active;
    let seen = -1;
    for (let row = 0; row < buffer.length; row++) {
      if (!buffer.getLine(row)?.isWrapped && ++seen === line) return row;
    }
    return buffer.length;
  }

  /** `position` runs from 0 at the top of the screen to 1 at its bottom. */
  scrollTo(line: number, position: number): void {
    this.#terminal.scrollToLine(Math.max(0, this.#rowOf(line) - Math.floor((this.#terminal.rows - 1) * position)));
  }

  scrollToBottom(): void {
    this.#terminal.scrollToBottom();
  }

  highlight(line: number): void {
    this.#terminal.selectLines(this.#rowOf(line), this.#rowOf(line + 1) - 1);
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#terminal.dispose();
  }
}
