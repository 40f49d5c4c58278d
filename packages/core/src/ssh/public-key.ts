import { hash } from "node:crypto";
import { InvalidInputError } from "../errors.ts";
import { encodeWire, WireReader } from "./wire.ts";

export const CERTIFICATE_SUFFIX = "-cert-v01@openssh.com";

export interface PublicKey {
  type: string;
  blob: Buffer;
  isCertificate: boolean;
  /** The plain key: the blob itself, or the key that a certificate vouches for. */
  key: Buffer;
  /** Stands after the key's own fields, where a certificate's go on. */
  rest: WireReader;
}

export interface KeyDescription {
  type: string;
  fingerprint: string;
}

const FIELD_COUNTS: Record<string, number> = {
  "ssh-ed25519": 1,
  "ssh-rsa": 2,
  "ecdsa-sha2-nistp256": 2,
  "ecdsa-sha2-nistp384": 2,
  "ecdsa-sha2-nistp521": 2,
};

export function readPublicKey(blob: Buffer): PublicKey | undefined {
  try {
    const rest = new WireReader(blob);
    const type = rest.text();
    const keyType = type.replace(CERTIFICATE_SUFFIX, "");
    const count = FIELD_COUNTS[keyType];
    if (typeof count !== "number") return undefined;
    const isCertificate = keyType !== type;
    if (isCertificate) rest.bytes();
    return {
      type,
      blob,
      isCertificate,
      key: encodeWire([keyType, ...Array.from({ length: count }, () => rest.bytes())]),
      rest,
    };
  } catch {
    return undefined;
  }
}

/** Reads keys, one a line, as a `.pub` file, `ssh-keyscan` or `known_hosts` has them. */
export function parsePublicKeys(text: string, argument = "host_key"): PublicKey[] {
  const lines = text.split("\n").filter((line) => !/^\s*(#|@revoked|$)/.test(line));
  const keys = lines.flatMap(
    (line) =>
      readPublicKey(Buffer.from(/\bAAAA[\w+/=]+/.exec(line.replace(/\|1\|\S+/, ""))?.[0] ?? "", "base64")) ?? [],
  );
  if (keys.length === 0 || keys.length < lines.length) {
    const message =
      "must be a whole public key, such as ssh-ed25519 AAAA…, and not a fingerprint. ssh-keyscan prints one";
    throw new InvalidInputError([{ argument: `connection.${argument}`, message }]);
  }
  return keys;
}

export function describeKey(blob: Buffer): KeyDescription {
  return {
    type: new WireReader(blob).text(),
    fingerprint: `SHA256:${hash("sha256", blob, "base64").replace(/=+$/, "")}`,
  };
}

export function formatKey(blob: Buffer): string {
  return `${describeKey(blob).type} ${blob.toString("base64")}`;
}

export function describeHostKey(text: string): KeyDescription[] {
  return parsePublicKeys(text).map(({ key }) => describeKey(key));
}
