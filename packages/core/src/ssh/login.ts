import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import ssh2, { type Client } from "ssh2";
import { RunError } from "../run/failure.ts";
import { authenticate } from "./authenticate.ts";
import { connectFailure } from "./connect-failure.ts";
import type { Hop } from "./hop.ts";
import { checkHostKey, hostKeyAlgorithms, rememberNewHostKey } from "./host-key.ts";

/** A silent peer is given up after about 20 seconds. That is safe, since a run survives a new connection. */
const KEEPALIVE = { keepaliveInterval: 5000, keepaliveCountMax: 3 };

export interface LoginOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Opens a stream to the hop. By default it is reached directly. */
  dial?: () => Promise<Duplex>;
}

export interface Login extends Disposable {
  client: Client;
}

async function handshake(
  hop: Hop,
  prefer: "keys" | "certificates",
  { timeoutMs, signal, dial }: LoginOptions,
): Promise<Login> {
  signal?.throwIfAborted();
  const stream = dial ? await dial() : new Socket().setNoDelay().connect(hop.port, hop.host);
  const client = new ssh2.Client();
  const authentication = authenticate(hop);
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const abort = (): void => reject(signal?.reason);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();

  let hostKey: Buffer | undefined;
  client.once("ready", resolve);
  client.once("handshake", () => hostKey && rememberNewHostKey(hop, hostKey));
  client.once("close", () => reject(new Error("it closed the connection")));
  // Later errors close the client's channels, which is how their readers learn of them.
  client.on("error", (error) => {
    if (error.level === "agent") return;
    reject(error);
    stream.destroy();
  });
  client.connect({
    sock: stream,
    username: hop.user,
    readyTimeout: timeoutMs,
    ...KEEPALIVE,
    algorithms: { serverHostKey: hostKeyAlgorithms(hop, prefer) },
    authHandler: authentication.handler,
    hostVerifier: (key: Buffer): boolean => {
      hostKey = key;
      const refusal = checkHostKey(hop, key);
      if (refusal) reject(refusal);
      return !refusal;
    },
  });

  try {
    await promise;
  } catch (error) {
    stream.destroy();
    signal?.throwIfAborted();
    throw connectFailure(hop, error, authentication.summary());
  } finally {
    signal?.removeEventListener("abort", abort);
  }
  return {
    client,
    [Symbol.dispose]() {
      client.end();
      // A dead peer would never close its side.
      if (stream instanceof Socket) stream.destroySoon();
      else stream.destroy();
    },
  };
}

/** Makes one attempt at a checked, authenticated connection. */
export async function logIn(hop: Hop, options: LoginOptions): Promise<Login> {
  try {
    return await handshake(hop, "keys", options);
  } catch (error) {
    // A pinned key that is not the host's own may be its authority's, and only a certificate can show that.
    const isChanged = error instanceof RunError && error.failure.code === "host_key_changed";
    if (!isChanged || hop.trust.authorities.length === 0) throw error;
    return handshake(hop, "certificates", options);
  }
}
