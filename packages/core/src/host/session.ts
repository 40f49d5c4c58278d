import type { Client, ClientChannel } from "ssh2";
import { abortable } from "../run/abortable.ts";
import { type Failure, FAILURE_EXIT_CODES, type FailureCode } from "../run/events.ts";
import { LinkError, RunError } from "../run/failure.ts";
import { type Frame, Framer } from "./framing.ts";
import { type Elevation, launch } from "./launch.ts";
import { encodeProgram, type HostRequest } from "./program.ts";

const CLEAR_UP_MS = 3000;
const DETAIL_KEPT = 4000;
/** A reader that fell behind gets megabytes at once, and would hold up everything else while it masked them. */
const FRAME_BYTES = 32 * 1024;
const MAX_PAYLOAD_BYTES = 64 * 1024 * 1024;

export interface Message {
  name: string;
  value: string;
  /** What the host printed since the message before. */
  payload: Buffer;
}

/** Reads the `fail` of `scripts/messages.sh`. */
export function parseFailure(value: string, printed: string): Failure {
  const [code = "", message = "", hint] = value.split("\t");
  return {
    code: Object.hasOwn(FAILURE_EXIT_CODES, code) ? (code as FailureCode) : "host",
    message: /No space left|quota exceeded/i.test(printed) ? `${message}: no space left on the disk` : message,
    detail: printed.trim().slice(-DETAIL_KEPT) || undefined,
    hint: hint || undefined,
  };
}

/** One conversation with the host program. */
export class Session implements Disposable {
  readonly #channel: ClientChannel;
  readonly #frames: AsyncGenerator<Frame>;
  readonly #closed: Promise<void>;
  #hasExited = false;
  #errors = "";

  private constructor(channel: ClientChannel, nonce: string) {
    this.#channel = channel;
    this.#closed = new Promise((resolve) => channel.once("close", resolve));
    channel.once("exit", (code: unknown) => (this.#hasExited = typeof code === "number"));
    channel.stderr.on(
      "data",
      (bytes: Buffer) => (this.#errors = (this.#errors + bytes.toString()).slice(-DETAIL_KEPT)),
    );
    // A write to a closed channel fails, and the reader learns of that from the close.
    channel.on("error", () => {});
    const framer = new Framer(nonce);
    this.#frames = (async function* (): AsyncGenerator<Frame> {
      for await (const chunk of channel.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        for (let at = 0; at < chunk.length; at += FRAME_BYTES) yield* framer.push(chunk.subarray(at, at + FRAME_BYTES));
      }
    })();
  }

  static async open(client: Client, elevation: Elevation): Promise<Session> {
    const { channel, nonce } = await launch(client, elevation);
    return new Session(channel, nonce);
  }

  start(request: HostRequest): void {
    this.send(encodeProgram(request));
  }

  send(bytes: Uint8Array | string): void {
    if (this.#channel.writable) this.#channel.write(bytes);
  }

  /** Undefined once the channel has closed. */
  async nextFrame(): Promise<Frame | undefined> {
    const next = await this.#frames.next().catch((error: unknown) => {
      throw new LinkError("the connection closed", { cause: error });
    });
    return next.done ? undefined : next.value;
  }

  /** Throws when the host reports a failure, or ends with no message. */
  async nextMessage(): Promise<Message> {
    const printed: Buffer[] = [];
    let size = 0;
    for (let frame = await this.nextFrame(); frame; frame = await this.nextFrame()) {
      if (frame.type === "data") {
        printed.push(frame.bytes);
        if ((size += frame.bytes.length) > MAX_PAYLOAD_BYTES)
          throw new RunError({ code: "host", message: "The host sent over 64 MiB before the run began" });
        continue;
      }
      const payload = Buffer.concat(printed);
      if (frame.name !== "fail") return { ...frame, payload };
      await this.stop();
      throw new RunError(parseFailure(frame.value, payload.toString()));
    }
    await this.#closed;
    if (!this.#hasExited) throw new LinkError("the connection closed");
    throw new RunError({
      code: "host",
      message: "The host's shell ended unexpectedly",
      detail: (Buffer.concat(printed).toString() + this.#errors).trim().slice(-DETAIL_KEPT),
      hint: "A host needs a POSIX sh, tar, gzip and the basic utilities.",
    });
  }

  /** Tells a host that has not started the run to give it up, and allows it a moment to clear up. */
  async stop(): Promise<void> {
    this.send("stop\n");
    const drain = async (): Promise<void> => {
      while (await this.nextFrame());
    };
    await abortable(drain(), AbortSignal.timeout(CLEAR_UP_MS)).catch(() => {});
  }

  [Symbol.dispose](): void {
    this.#channel.destroy();
  }
}
