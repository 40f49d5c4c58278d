export type Frame = { type: "data"; bytes: Buffer } | { type: "message"; name: string; value: string };

const SEPARATOR = 0x1e;
const NEWLINE = 0x0a;
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/**
 * Splits a byte stream into messages and the data between them.
 * A message is the byte 0x1e, a marker that no banner or output holds, a space, and one line.
 */
export class Framer {
  readonly #opening: Buffer;
  /** The end of the last chunk, where it may be the start of an opening. */
  #undecided: Buffer = Buffer.alloc(0);
  #message?: { pieces: Buffer[]; size: number };

  constructor(marker: string) {
    this.#opening = Buffer.from(`\x1e${marker} `);
  }

  *push(chunk: Buffer): Generator<Frame> {
    let rest = this.#undecided.length > 0 ? Buffer.concat([this.#undecided, chunk]) : chunk;
    this.#undecided = Buffer.alloc(0);
    while (rest.length > 0) {
      if (this.#message) {
        const end = rest.indexOf(NEWLINE);
        this.#message.pieces.push(end < 0 ? rest : rest.subarray(0, end));
        if (end < 0) {
          if ((this.#message.size += rest.length) > MAX_MESSAGE_BYTES)
            throw new RangeError("The host sent a message of over 256 MiB");
          return;
        }
        const line = Buffer.concat(this.#message.pieces).toString();
        const [name = ""] = line.split(" ", 1);
        this.#message = undefined;
        rest = rest.subarray(end + 1);
        yield { type: "message", name, value: line.slice(name.length + 1) };
        continue;
      }
      const start = rest.indexOf(this.#opening);
      const dataEnd = start < 0 ? this.#startOfPartialOpening(rest) : start;
      if (dataEnd > 0) yield { type: "data", bytes: rest.subarray(0, dataEnd) };
      if (start < 0) {
        this.#undecided = rest.subarray(dataEnd);
        return;
      }
      this.#message = { pieces: [], size: 0 };
      rest = rest.subarray(start + this.#opening.length);
    }
  }

  #startOfPartialOpening(bytes: Buffer): number {
    const last = bytes.lastIndexOf(SEPARATOR);
    return last >= 0 && this.#opening.subarray(0, bytes.length - last).equals(bytes.subarray(last))
      ? last
      : bytes.length;
  }
}
