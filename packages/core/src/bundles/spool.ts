import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BLOCK = 1024 * 1024;

/** A private temporary file with no name, so that not even a crash leaves an upload behind. */
export class Spool implements AsyncDisposable {
  readonly handle: FileHandle;
  size = 0;
  #unwritten: Uint8Array[] = [];
  #written = 0;

  private constructor(handle: FileHandle) {
    this.handle = handle;
  }

  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `salt-console-${randomUUID()}`);
    const handle = await open(path, "wx+", 0o600);
    await unlink(path);
    return new Spool(handle);
  }

  async append(piece: Uint8Array): Promise<void> {
    this.#unwritten.push(piece);
    this.size += piece.length;
    if (this.size - this.#written >= BLOCK) await this.flush();
  }

  async flush(): Promise<void> {
    await this.handle.appendFile(Buffer.concat(this.#unwritten.splice(0)));
    this.#written = this.size;
  }

  async *read(start = 0, size = this.size): AsyncGenerator<Buffer> {
    for (let done = 0; done < size;) {
      const block = Buffer.allocUnsafe(Math.min(BLOCK, size - done));
      const { bytesRead } = await this.handle.read(block, 0, block.length, start + done);
      if (bytesRead === 0) throw new Error("A temporary file ended early");
      done += bytesRead;
      yield block.subarray(0, bytesRead);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.handle.close();
  }
}
