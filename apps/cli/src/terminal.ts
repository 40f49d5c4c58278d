import { withoutColour } from "@salt/core";

const CLEAR_LINE = "\r\x1b[2K";

/** Writes a log, in colour where that is wanted, with a line of progress under it on a terminal. */
export class Terminal {
  readonly #stream: NodeJS.WriteStream;
  readonly #hasColour: boolean;
  #progress = "";
  #isAtLineStart = true;

  constructor(stream: NodeJS.WriteStream) {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    this.#stream = stream;
    this.#hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && stream.hasColors());
  }

  write(text: string): void {
    this.#draw(this.#hasColour ? text : withoutColour(text), this.#progress);
  }

  readonly note = (line: string): void => this.write(`${line}\n`);

  showProgress(line: string): void {
    if (!this.#stream.isTTY || process.env.TERM === "dumb") return;
    const shown = line.replaceAll(/[^ -~]/g, "?").slice(0, (this.#stream.columns || 80) - 1);
    if (shown !== this.#progress) this.#draw("", shown);
  }

  /** Resolves when a slow reader has caught up, so that a long log does not pile up in memory. */
  async drained(): Promise<void> {
    if (this.#stream.writableNeedDrain) await new Promise((resolve) => this.#stream.write("", resolve));
  }

  #draw(text: string, progress: string): void {
    const erase = this.#progress && this.#isAtLineStart ? CLEAR_LINE : "";
    if (text) this.#isAtLineStart = text.endsWith("\n");
    this.#progress = progress;
    this.#stream.write(erase + text + (this.#isAtLineStart ? progress : ""));
  }
}
