import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { InvalidInputError, isLinkLocal } from "@salt/core";

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

/** A cloud serves a machine's own credentials at such an address. */
export function refuseLinkLocal(host: string): void {
  const address = withoutBrackets(host).replace(/%.*/, "");
  if (isIP(address) && isLinkLocal(address))
    throw new InvalidInputError(`${address} is a link-local address, which is refused`);
}

/** The caller connects to these very addresses, so that a second answer from DNS can't differ from the one checked. */
export async function resolveTarget(
  host: string,
  resolve = (name: string): Promise<LookupAddress[]> => lookup(name, { all: true }),
): Promise<LookupAddress[]> {
  const addresses = await resolve(withoutBrackets(host));
  for (const { address } of addresses) refuseLinkLocal(address);
  return addresses;
}
