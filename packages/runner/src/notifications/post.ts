import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { resolveTarget } from "./resolve-target.ts";

/** Follows no redirect, and reads nothing of the reply but its status. */
export async function post(
  address: string,
  body: string,
  headers: Record<string, string>,
  signal: AbortSignal,
): Promise<void> {
  const url = new URL(address);
  const addresses = await resolveTarget(url.hostname);
  const request = (url.protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: { "content-type": "application/json", "user-agent": "Salt Console", ...headers },
    agent: false,
    signal,
    lookup: (_name, _options, answer) => answer(null, addresses),
  });
  const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
  request.on("error", () => {}).destroy();
  const { statusCode = 0 } = response;
  if (statusCode < 200 || statusCode > 299) throw new Error(`${url.host} answered with status ${statusCode}`);
}
