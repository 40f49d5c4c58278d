import { hash, randomUUID } from "node:crypto";
import { lookup } from "node:dns/promises";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../errors.ts";
import { isLinkLocal } from "../link-local.ts";
import { RunError } from "../run/failure.ts";

const MAX_BYTES = 5 * 1024 * 1024;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 30_000;
const HINT = "Set bootstrap_url to a mirror that works, give the script as bootstrap_script, or install Salt yourself.";

export interface BootstrapScript {
  content: Buffer;
  origin: string;
}

function refusal(message: string, cause?: unknown): RunError {
  return new RunError({ code: "bootstrap", message, hint: HINT }, { cause });
}

async function download(url: URL, signal: AbortSignal, redirects = 0): Promise<Buffer> {
  // Behind a proxy the name may not resolve here, and then it is the proxy that decides.
  const addresses = await lookup(url.hostname.replace(/^\[|\]$/g, ""), { all: true }).catch(() => []);
  if (addresses.some(({ address }) => isLinkLocal(address)))
    throw refusal(`${url.hostname} is a link-local address, which is never fetched`);

  const { username, password } = url;
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  const address = url.origin + url.pathname + url.search;
  const response = await fetch(address, {
    signal,
    redirect: "manual",
    headers: username ? { authorization: `Basic ${login}` } : {},
  });
  const location = response.headers.get("location");
  if (!response.ok) await response.body?.cancel();
  if (!response.ok && location && redirects < MAX_REDIRECTS) {
    const next = new URL(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol)
      throw refusal(`${address} redirects to an address without TLS`);
    return download(next, signal, redirects + 1);
  }
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of response.body ?? []) {
    pieces.push(piece);
    if ((size += piece.length) > MAX_BYTES) throw refusal(`${address} is over 5 MiB, too large for a bootstrap script`);
  }
  return Buffer.concat(pieces);
}

function describe(content: Buffer): string {
  return /^\s*</.test(content.toString()) ? "an HTML page" : "something else";
}

async function fetchChecked(url: URL, cached: Buffer | undefined, signal: AbortSignal): Promise<Buffer> {
  const name = url.origin + url.pathname;
  const checksumUrl = new URL(url);
  checksumUrl.pathname += ".sha256";
  const published = await download(checksumUrl, signal);
  const checksum = /^\s*([\da-f]{64})(\s|$)/i.exec(published.toString())?.[1]?.toLowerCase();
  if (!checksum) throw refusal(`${name}.sha256 gave ${describe(published)}, not a checksum`);
  if (cached && hash("sha256", cached) === checksum) return cached;

  const content = await download(url, signal);
  if (!content.toString().startsWith("#!")) throw refusal(`${name} gave ${describe(content)}, not a shell script`);
  if (hash("sha256", content) !== checksum)
    throw refusal(`The bootstrap script from ${name} does not match its published checksum`);
  return content;
}

/** Downloads the script, checks it and caches it. The cached one also serves while its source can't be reached. */
export async function fetchBootstrapScript(
  address: string,
  cacheFolder: string,
  signal?: AbortSignal,
): Promise<BootstrapScript> {
  const url = new URL(address);
  const origin = url.origin + url.pathname;
  const cachePath = join(cacheFolder, `bootstrap-${hash("sha256", address).slice(0, 16)}.sh`);
  const cached = await readFile(cachePath).catch(() => undefined);
  let content: Buffer;
  try {
    content = await fetchChecked(
      url,
      cached,
      AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    );
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof RunError) throw error;
    if (cached) return { content: cached, origin: `the cache, because ${origin} can't be reached` };
    throw refusal(
      `Could not download the bootstrap script from ${origin}: ${messageOf((error as Error).cause ?? error)}`,
      error,
    );
  }
  if (content !== cached) {
    const partial = `${cachePath}.${randomUUID()}`;
    // The script is checked and in hand, so a cache that can't be written costs only the next download.
    await mkdir(cacheFolder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(partial, content))
      .then(() => rename(partial, cachePath))
      .catch(() => {});
  }
  return { content, origin };
}
