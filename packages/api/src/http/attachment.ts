import { Readable } from "node:stream";

export function fileNameFrom(name: string): string {
  return name.replaceAll(/[^\w.-]+/g, "-").replaceAll(/^[.-]+|-+$/g, "") || "download";
}

/** Reads no faster than the client takes it. */
export function attachment(name: string, type: string, pieces: AsyncIterable<Uint8Array | string>): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream<Uint8Array>;
  return new Response(body, {
    headers: { "content-type": type, "content-disposition": `attachment; filename="${fileNameFrom(name)}"` },
  });
}
