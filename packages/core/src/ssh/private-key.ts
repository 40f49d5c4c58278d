import { createPrivateKey } from "node:crypto";
import ssh2, { type ParsedKey } from "ssh2";
import { InvalidInputError } from "../errors.ts";
import type { Secret } from "../secret.ts";
import { describeKey, type KeyDescription, parsePublicKeys } from "./public-key.ts";

/** Mends what copying a key through a form, a variable or an indented file does to its lines. */
function tidy(text: string): string {
  const lines = text
    .trim()
    .replaceAll("\\n", "\n")
    .replaceAll(/(?<!\s)\s*\n[ \t]*/g, "\n");
  return lines
    .replace(/^(DEK-Info:.*)$/m, "$1\n")
    .replace(
      /^(-----BEGIN [A-Z ]+-----) (.*) (-----END [A-Z ]+-----)$/,
      (_, begin: string, body: string, end: string) => [begin, ...body.split(/ +/), end].join("\n"),
    );
}

/** ssh2 reads neither PKCS #8 nor most PuTTY keys, so those are converted first. */
async function toOpenSsh(text: string, passphrase?: string): Promise<string> {
  const isPutty = text.startsWith("PuTTY");
  if (!isPutty && !/^-----BEGIN (ENCRYPTED )?PRIVATE KEY/.test(text)) return text;
  const { default: sshpk } = await import("sshpk");
  // Its typings leave the PuTTY format out, and its own detection misses version 3.
  const key = isPutty
    ? sshpk.parsePrivateKey(text, "putty" as "auto", { passphrase })
    : sshpk.parsePrivateKey(
        createPrivateKey({ key: text, passphrase: passphrase ?? "" }).export({ type: "pkcs8", format: "pem" }),
        "pkcs8",
      );
  return key.toString("openssh");
}

function explain(text: string, error: unknown, hasPassphrase: boolean): string {
  const isEncrypted = /ENCRYPTED|Encryption: aes/.test(text) || /passphrase/i.test(String(error));
  if (/^PuTTY-User-Key-File-3.*\nEncryption: aes/.test(text)) {
    return "is an encrypted PuTTY 3 key. Convert it with: puttygen KEY.ppk -O private-openssh -o KEY";
  }
  if (isEncrypted) return hasPassphrase ? "can't be unlocked with this passphrase" : "is encrypted. Set passphrase";
  if (/sk-(ssh|ecdsa)/.test(String(error)))
    return "lives on a security key, which Salt Console can't use. Use another key";
  return "is not a private key that can be read. Check that it is whole, or save it again with: ssh-keygen -p -f KEY";
}

export async function parsePrivateKey(
  secret: Secret,
  passphrase?: Secret,
  argument = "private_key",
): Promise<ParsedKey> {
  const refuse = (message: string): Error => new InvalidInputError([{ argument: `connection.${argument}`, message }]);
  const text = tidy(secret.reveal());
  if (/^(ssh-|ecdsa-|---- BEGIN SSH2 PUBLIC|-----BEGIN (RSA )?PUBLIC)/.test(text)) {
    throw refuse("is a public key. Give the private one, from the file without .pub");
  }
  if (/^[~./][^\n]*$/.test(text)) throw refuse("takes the key's text. For a path, set private_key_file");
  try {
    const key = ssh2.utils.parseKey(await toOpenSsh(text, passphrase?.reveal()), passphrase?.reveal());
    if (key instanceof Error) throw key;
    return key;
  } catch (error) {
    throw refuse(explain(text, error, passphrase !== undefined));
  }
}

export async function checkPrivateKey(privateKey: Secret, passphrase?: Secret): Promise<KeyDescription> {
  return describeKey((await parsePrivateKey(privateKey, passphrase)).getPublicSSH());
}

/** The same key, presenting its certificate in place of its public half. */
export function withCertificate(key: ParsedKey, certificate: string, argument: string): ParsedKey {
  const [parsed] = parsePublicKeys(certificate, argument);
  if (!parsed?.isCertificate || !parsed.key.equals(key.getPublicSSH())) {
    const message = parsed?.isCertificate
      ? "was issued for another key"
      : "is not a certificate. Give the text of KEY-cert.pub";
    throw new InvalidInputError([{ argument: `connection.${argument}`, message }]);
  }
  return Object.create(key, { type: { value: parsed.type }, getPublicSSH: { value: () => parsed.blob } }) as ParsedKey;
}
