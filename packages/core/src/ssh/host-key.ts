import type { ServerHostKeyAlgorithm } from "ssh2";
import { RunError } from "../run/failure.ts";
import { addressOf, type Hop } from "./hop.ts";
import { certificateFault } from "./host-certificate.ts";
import { knownHostsName } from "./known-hosts.ts";
import { CERTIFICATE_SUFFIX, describeKey, formatKey, readPublicKey } from "./public-key.ts";

const ALGORITHMS = [
  "ssh-ed25519",
  "ecdsa-sha2-nistp256",
  "ecdsa-sha2-nistp384",
  "ecdsa-sha2-nistp521",
  "rsa-sha2-512",
  "rsa-sha2-256",
];

/**
 * The server shows the first of these that it has, so those that we can check go first.
 * The rest follow so that a replaced key is reported as changed, with its fingerprint.
 */
export function hostKeyAlgorithms({ trust }: Hop, prefer: "keys" | "certificates"): ServerHostKeyAlgorithm[] {
  const knownTypes = trust.keys.map((key) => describeKey(key).type);
  const known = ALGORITHMS.filter((algorithm) => knownTypes.includes(algorithm.replace(/^rsa-sha2.*/, "ssh-rsa")));
  const certificates =
    trust.authorities.length > 0 ? ALGORITHMS.map((algorithm) => algorithm + CERTIFICATE_SUFFIX) : [];
  const first = prefer === "keys" ? [...known, ...certificates] : [...certificates, ...known];
  return [...new Set([...first, ...ALGORITHMS])] as ServerHostKeyAlgorithm[];
}

function nextStep(hop: Hop, isChanged: boolean): string {
  if (hop.trustSource !== "known_hosts") {
    return isChanged
      ? `If the machine was reinstalled, check the new fingerprint on the machine itself and replace ${hop.trustSource}.`
      : "Check the fingerprint on the machine itself, then approve it.";
  }
  return isChanged
    ? `If the machine was reinstalled, check the new fingerprint on the machine itself, then run: ssh-keygen -R '${knownHostsName(hop.host, hop.port)}'`
    : `Check the fingerprint on the machine itself, then pass --accept-new-host-key or set connection.${hop.role === "host" ? "" : "bastion_"}host_key.`;
}

/** Why the key that a server presented is not trusted, or undefined if it is. */
export function checkHostKey(hop: Hop, blob: Buffer): RunError | undefined {
  const presented = readPublicKey(blob);
  const key = presented?.key ?? blob;
  const { keys, authorities, revoked } = hop.trust;
  const isRevoked = (candidate: Buffer): boolean => revoked.some((known) => known.equals(candidate));
  const address = addressOf(hop);
  const { type, fingerprint } = describeKey(key);
  const refuse = (isChanged: boolean, reason: string): RunError =>
    new RunError({
      code: isChanged ? "host_key_changed" : "host_key_unknown",
      message: `The host key of ${hop.role === "bastion" ? "the bastion " : ""}${address} ${reason}`,
      detail: `It presented ${type} ${fingerprint}`,
      hint: nextStep(hop, isChanged),
      hostKey: { hop: hop.role, address, key: formatKey(key), fingerprint },
    });

  if (isRevoked(key)) return refuse(true, "has been revoked");
  if (keys.some((known) => known.equals(key))) return undefined;
  if (presented?.isCertificate) {
    const fault = certificateFault(
      presented,
      hop.host,
      authorities.filter((authority) => !isRevoked(authority)),
    );
    return fault ? refuse(true, `has changed, or its certificate ${fault}`) : undefined;
  }
  if (keys.length > 0) return refuse(true, "has changed, so this may be another machine");
  if (!hop.newHostKeys?.accepts(formatKey(key))) return refuse(false, "is not known yet");
  return undefined;
}

/** Called once the server has proved that it holds the key, so that a later connection accepts no other. */
export function rememberNewHostKey(hop: Hop, blob: Buffer): void {
  if (hop.trust.keys.length > 0 || readPublicKey(blob)?.isCertificate) return;
  hop.trust.keys.push(blob);
  hop.newHostKeys?.remember(`${knownHostsName(hop.host, hop.port)} ${formatKey(blob)}`, describeKey(blob).fingerprint);
}
