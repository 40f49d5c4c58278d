import { promisify } from "node:util";
import { deflateRawSync, gzip } from "node:zlib";

const SAMPLES = 8;
const SAMPLE_BYTES = 512;
const BATCHES_AT_ONCE = 3;

/** Packages and images are compressed already, and trying again is the slowest thing that gzip does. */
function isWorthCompressing(batch: Buffer): boolean {
  const starts = Array.from({ length: SAMPLES }, (_, index) => Math.floor((index * batch.length) / SAMPLES));
  const sample = Buffer.concat(starts.map((start) => batch.subarray(start, start + SAMPLE_BYTES)));
  return deflateRawSync(sample, { level: 1 }).length < sample.length * 0.95;
}

/** One gzip file with a member for each batch, so that several can be compressed while the next is read. */
export async function* compress(batches: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const underWay: Promise<Buffer>[] = [];
  for await (const batch of batches) {
    const level = isWorthCompressing(batch) ? 3 : 0;
    underWay.push(promisify(gzip)(batch, { level, chunkSize: batch.length + 1024 }));
    if (underWay.length === BATCHES_AT_ONCE) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}
