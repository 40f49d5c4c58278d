// A backup is one gzip stream of frames, each a 32-bit length and that many bytes. The first frame is the header, in
// JSON. Each table's rows follow in the binary form of COPY, closed by an empty frame. Unlike a pg_dump, it needs no
// client programs of the server's version, goes into any major version, and holds no SQL to run.
import { StartupError } from "../startup-error.ts";

export const FORMAT = "salt-console backup 1";
const MAX_FRAME_BYTES = 64 * 1024 * 1024;

export interface Table {
  name: string;
  columns: string[];
}

export interface Header {
  format: string;
  migrations: { name: string; checksum: string }[];
  tables: Table[];
}

export function frame(bytes: Buffer = Buffer.alloc(0)): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export async function* readFrames(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let pieces: Buffer[] = [];
  let [size, needed] = [0, 4];
  for await (const piece of stream) {
    pieces.push(piece);
    if ((size += piece.length) < needed) continue;
    let rest = Buffer.concat(pieces);
    for (; rest.length >= (needed = rest.length < 4 ? 4 : 4 + rest.readUInt32BE()); rest = rest.subarray(needed)) {
      yield rest.subarray(4, needed);
    }
    if (needed > MAX_FRAME_BYTES) throw new StartupError("This is not a backup of Salt Console.");
    [pieces, size] = [[rest], rest.length];
  }
}
