import { buffer } from "node:stream/consumers";
import { bundleFromFiles, packBundle } from "@salt/core";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink, type TRPCClient } from "@trpc/client";
import { EventSource } from "eventsource";
import { CookieJar } from "tough-cookie";
import type { AppRouter, FollowEvent, UploadResult } from "../src/index.ts";

export type Files = Record<string, string | Uint8Array>;

let clients = 0;

/** Talks to a console over HTTP as a browser does, and keeps all that it is told. */
export class Client {
  readonly url: string;
  readonly api: TRPCClient<AppRouter>;
  readonly headers: Record<string, string>;
  heard = "";
  readonly #cookies = new CookieJar();

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    // Test consoles trust loopback as a proxy, so that each client has an address and a rate limit of its own.
    this.headers = { "x-forwarded-for": `198.18.${++clients >> 8}.${clients & 255}`, ...headers };
    const endpoint = `${url}/api/trpc`;
    const fetch = (input: unknown, init?: object) => this.fetch(String(input), init);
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

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const { href, origin } = new URL(path, this.url);
    const headers = new Headers({ ...(init.method === "POST" && { origin }), ...this.headers });
    new Headers(init.headers).forEach((value, name) => headers.set(name, value));
    headers.set("cookie", await this.#cookies.getCookieString(href));
    const response = await fetch(href, { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) await this.#cookies.setCookie(cookie, href);
    const listener = new TransformStream<Uint8Array, Uint8Array>({
      transform: (bytes, controller) => {
        this.heard += Buffer.from(bytes).toString("latin1");
        controller.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(listener), response);
  }

  async auth(path: string, body: object = {}) {
    const headers = { "content-type": "application/json" };
    const response = await this.fetch(`/api/auth${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    // oxlint-disable-next-line typescript/no-explicit-any -- each endpoint answers in a shape of its own
    return { status: response.status, body: (await response.json()) as any };
  }

  async upload(files: Files, kind = "states"): Promise<UploadResult> {
    const body = await buffer(packBundle(bundleFromFiles(files)));
    const response = await this.fetch(`/api/bundles?kind=${kind}&name=test.tar.gz`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as UploadResult;
  }

  async uploadForImport(files: Files): Promise<{ upload: string }> {
    const body = await buffer(packBundle(bundleFromFiles(files)));
    return (await (await this.fetch("/api/imports", { method: "POST", body })).json()) as { upload: string };
  }

  /** Stores exactly these files, and returns the bundle's id. */
  async bundle(files: Files): Promise<string> {
    return (await this.upload(files, "files")).files!.id;
  }

  /** Follows a run to its end, or until `until` says so. */
  follow(input: { id: string; tailLines?: number; lastEventId?: string }, until?: (event: FollowEvent) => boolean) {
    const events: FollowEvent[] = [];
    return new Promise<{ events: FollowEvent[]; output: string; lastEventId: string }>((resolve, reject) => {
      const subscription = this.api.runs.follow.subscribe(input, {
        onError: reject,
        onData({ id, data }) {
          events.push(data as FollowEvent);
          if (data.type !== "end" && !until?.(data as FollowEvent)) return;
          subscription.unsubscribe();
          const output = events.map((event) => (event.type === "output" ? event.text : "")).join("");
          resolve({ events: [...events], output, lastEventId: id });
        },
      });
    });
  }

  async ended(id: string) {
    const { output } = await this.follow({ id });
    return { ...(await this.api.runs.get.query({ id })), output };
  }

  async run(input: Parameters<Client["api"]["runs"]["start"]["mutate"]>[0]) {
    const { runIds } = await this.api.runs.start.mutate(input);
    return this.ended(runIds[0]!);
  }
}
