import { Refusal } from "../errors.ts";
import type { Settings } from "../settings.ts";

/** People arrive at these by a redirect or a link. Each carries a secret of its own. */
const ENTRANCES = new Set(["/api/auth/callback/oidc", "/api/auth/magic-link/verify", "/api/health"]);

export function isOwnOrigin(origin: string, headers: Headers, { publicUrl }: Settings): boolean {
  const [given, own] = [URL.parse(origin), new URL(publicUrl)];
  return given?.origin === own.origin || (given?.host === headers.get("host") && given.protocol === own.protocol);
}

/** Browsers say where a request comes from. Another port or subdomain is another site too, since cookies reach it. */
export function refuseCrossSite({ url, headers }: Request, settings: Settings): void {
  const [site, origin] = [headers.get("sec-fetch-site"), headers.get("origin")];
  const foreign = site === "cross-site" || site === "same-site" || (origin && !isOwnOrigin(origin, headers, settings));
  if (foreign && !ENTRANCES.has(new URL(url).pathname)) {
    throw new Refusal("FORBIDDEN", `Requests from other sites are refused. Open the console at ${settings.publicUrl}`);
  }
}
