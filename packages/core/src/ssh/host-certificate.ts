import { createPublicKey, verify } from "node:crypto";
import ssh2 from "ssh2";
import { matchesPattern } from "./known-hosts.ts";
import type { PublicKey } from "./public-key.ts";
import { WireReader } from "./wire.ts";

const HOST_CERTIFICATE = 2;

/** SHA-1 is absent on purpose: OpenSSH no longer accepts it from an authority. */
const SIGNATURES: Record<string, { hash: string | null; curveBytes?: number }> = {
  "ssh-ed25519": { hash: null },
  "rsa-sha2-256": { hash: "sha256" },
  "rsa-sha2-512": { hash: "sha512" },
  "ecdsa-sha2-nistp256": { hash: "sha256", curveBytes: 32 },
  "ecdsa-sha2-nistp384": { hash: "sha384", curveBytes: 48 },
  "ecdsa-sha2-nistp521": { hash: "sha512", curveBytes: 66 },
};

function isSignedBy(authority: Buffer, signed: Buffer, signature: WireReader): boolean {
  const scheme = SIGNATURES[signature.text()];
  const key = ssh2.utils.parseKey(authority);
  if (!scheme || key instanceof Error) return false;
  let value = signature.bytes();
  const { curveBytes } = scheme;
  if (curveBytes) {
    const numbers = new WireReader(value);
    const fixedWidth = (): Buffer => Buffer.concat([Buffer.alloc(curveBytes), numbers.bytes()]).subarray(-curveBytes);
    value = Buffer.concat([fixedWidth(), fixedWidth()]);
  }
  return verify(scheme.hash, signed, { key: createPublicKey(key.getPublicPEM()), dsaEncoding: "ieee-p1363" }, value);
}

/** Why the certificate does not vouch for `host`, or undefined if it does. The layout is OpenSSH's PROTOCOL.certkeys. */
export function certificateFault(
  { blob, rest }: PublicKey,
  host: string,
  authorities: readonly Buffer[],
): string | undefined {
  try {
    const [, kind] = [rest.uint64(), rest.uint32(), rest.bytes()];
    const names = new WireReader(rest.bytes());
    const [validAfter, validBefore] = [rest.uint64(), rest.uint64()];
    const [criticalOptions, , , authority] = [rest.bytes(), rest.bytes(), rest.bytes(), rest.bytes()];
    const signed = blob.subarray(0, rest.position);
    if (!authorities.some((known) => known.equals(authority))) return "is signed by an authority that is not trusted";
    if (!isSignedBy(authority, signed, new WireReader(rest.bytes())))
      return "has a signature that is wrong or too weak";
    if (kind !== HOST_CERTIFICATE || criticalOptions.length > 0) return "is not a plain host certificate";

    const now = Date.now() / 1000;
    if (now < validAfter) return "is not valid yet";
    if (now >= validBefore) return "has expired";
    const principals: string[] = [];
    while (!names.isDone) principals.push(names.text());
    const isNamed = principals.length === 0 || principals.some((principal) => matchesPattern(host, principal));
    return isNamed ? undefined : `is for ${principals.join(", ")} and not for ${host}`;
  } catch {
    return "is malformed";
  }
}
