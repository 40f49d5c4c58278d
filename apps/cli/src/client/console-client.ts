import { Readable } from "node:stream";
import type { AppRouter, FollowEvent, UploadResult } from "@salt/api";
import { type Bundle, InvalidInputError, messageOf, packBundle } from "@salt/core";
import {
  createTRPCClient,
  httpLink,
  httpSubscriptionLink,
  isTRPCClientError,
  splitLink,
  type TRPCClient,
} from "@trpc/client";
import { EventSource } from "eventsource";

const DEFAULT_URL = "http://127.0.0.1:4500";
/** How long a console may stay away, as during an upgrade, before a follower gives up. */
const OUTAGE_LIMIT_MS = 5 * 60_000;

/** The console could not be asked, so nothing is known of what was wanted from it. */
export class ConsoleUnreachableError extends Error {
  override readonly name = "ConsoleUnreachableError";
  /** Set when a run was being followed. */
  outcomeIsUnknown = false;
}

/** Talks to the console that `SALT_CONSOLE_URL` names, as the holder of `SALT_CONSOLE_TOKEN`. */
export class ConsoleClient {
  readonly url: string;
  readonly api: TRPCClient<AppRouter>;
  readonly #token: string;

  constructor({ SALT_CONSOLE_URL: url, SALT_CONSOLE_TOKEN: token } = process.env) {
    if (!token)
      throw new InvalidInputError(
        "Set SALT_CONSOLE_TOKEN. Make a token in the console's settings, or with: salt-console admin token",
      );
    if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
      throw new InvalidInputError("SALT_CONSOLE_URL must start with https:// or http://");
    this.url = (url || DEFAULT_URL).replace(/\/+$/, "");
    this.#token = token.trim();
    const endpoint = `${this.url}/api/trpc`;
    const fetch = (input: unknown, init?: object): Promise<Response> => this.#fetch(String(input), init);
    this.api = createTRPCClient<AppRouter>({
      links: [
        splitLink({
          condition: ({ type }) => type === "subscription",
          true: httpSubscriptionLink({ url: endpoint, EventSource, eventSourceOptions: { fetch } }),
          false: httpLink({ url: endpoint, fetch, methodOverride: "POST" }),
        }),
      ],
    });
  }

  async #fetch(url: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.set("authorization", `Bearer ${this.#token}`);
    const unreachable = (reason: string): Error =>
      new ConsoleUnreachableError(`Can't reach the console at ${this.url}: ${reason}. Check SALT_CONSOLE_URL`);
    // A redirect would be followed with the whole upload kept in memory for it.
    const response = await fetch(url, { ...init, headers, redirect: "error" }).catch((error: Error) => {
      if (error.cause instanceof InvalidInputError) throw error.cause;
      throw error.name === "AbortError" ? error : unreachable(messageOf(error.cause ?? error));
    });
    // Anything else comes from a proxy, and counts as an outage so that a follower tries again.
    if (/json|event-stream|text\/plain/.test(response.headers.get("content-type") ?? "") && response.status < 502)
      return response;
    await response.body?.cancel();
    throw unreachable(`it answered ${response.status} ${response.statusText}`);
  }

  async #answer(path: string, init?: RequestInit): Promise<Response> {
    const response = await this.#fetch(this.url + path, init);
    if (response.ok) return response;
    const { message } = (await response.json()) as { message: string };
    throw response.status < 500 ? new InvalidInputError(message) : new Error(message);
  }

  /** Stores the bundle as it is, and returns its id. */
  async upload(
    bundle: Bundle,
    kind: keyof UploadResult,
    name: string,
    onProgress: (bytes: number) => void,
  ): Promise<string> {
    let sent = 0;
    const body = Readable.from(packBundle(bundle)).map((piece: Buffer) => (onProgress((sent += piece.length)), piece));
    const query = new URLSearchParams({ kind, name: name.slice(-200), root: "" });
    const response = await this.#answer(`/api/bundles?${query.toString()}`, { method: "POST", body, duplex: "half" });
    return ((await response.json()) as UploadResult)[kind]?.id ?? "";
  }

  async log(id: string): Promise<AsyncIterable<string> | string[]> {
    const { body } = await this.#answer(`/api/runs/${encodeURIComponent(id)}/log?color=1`);
    return body?.pipeThrough(new TextDecoderStream()) ?? [];
  }

  /** Follows a run to its end, through restarts of the console. */
  follow(input: { id: string; tailLines?: number }, onEvent: (event: FollowEvent) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      let outage: NodeJS.Timeout | undefined;
      const settle = (error?: Error): void => {
        clearTimeout(outage);
        subscription.unsubscribe();
        if (error) reject(error);
        else resolve();
      };
      const subscription = this.api.runs.follow.subscribe(input, {
        onData: ({ data }) => (data.type === "end" ? settle() : onEvent(data as FollowEvent)),
        onError: settle,
        onConnectionStateChange: ({ state }) => {
          if (state === "connecting") {
            outage ??= setTimeout(
              () =>
                settle(
                  Object.assign(
                    new ConsoleUnreachableError("Lost the console for five minutes. The run may be going on"),
                    { outcomeIsUnknown: true },
                  ),
                ),
              OUTAGE_LIMIT_MS,
            );
          } else {
            clearTimeout(outage);
            outage = undefined;
          }
        },
      });
    });
  }
}

/** What the console refused is the caller's to correct. */
export function explainClientError(error: unknown): unknown {
  if (!isTRPCClientError<AppRouter>(error)) return error;
  if (error.cause instanceof ConsoleUnreachableError) return error.cause;
  if (error.data?.code === "UNAUTHORIZED")
    return new InvalidInputError("The console refused SALT_CONSOLE_TOKEN. It may have expired or been revoked");
  return (error.data?.httpStatus ?? 500) < 500 ? new InvalidInputError(error.message) : error;
}
