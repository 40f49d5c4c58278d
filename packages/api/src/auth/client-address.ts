import { getIP } from "better-auth/api";
import type { Settings } from "../settings.ts";

/** Set on every request by the console itself, whatever the client sent. */
export const ADDRESS_HEADER = "x-salt-console-address";

export function clientAddress(headers: Headers, peer: string, { trustedProxies = [] }: Settings): string {
  const forwarded = trustedProxies.length > 0 ? headers.get("x-forwarded-for") : null;
  const chain = new Headers({ "x-forwarded-for": forwarded ? `${forwarded}, ${peer}` : peer });
  return (forwarded && getIP(chain, { advanced: { ipAddress: { trustedProxies } } })) || peer;
}
