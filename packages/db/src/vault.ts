import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  type KeyObject,
  randomBytes,
} from "node:crypto";

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function derive(key: Uint8Array, purpose: string): KeyObject {
  return createSecretKey(new Uint8Array(hkdfSync("sha256", key, "", purpose, 32)));
}

function hmac(key: KeyObject, purpose: string, text: string): string {
  return createHmac("sha256", key).update(`${purpose}\0${text}`).digest("hex");
}

/**
 * Encrypts with AES-256-GCM. A `place` says where the data belongs, such as `credential:ID`,
 * and data that is copied to another place does not open.
 */
export class Vault {
  readonly #sealing: KeyObject;
  readonly #signing: KeyObject;
  readonly #hashing: KeyObject;

  /** A data key begins with its first 32 bytes ever, and ends with its newest. */
  constructor(key: Uint8Array) {
    this.#sealing = derive(key.subarray(-KEY_BYTES), "sealing");
    this.#signing = derive(key.subarray(-KEY_BYTES), "hashing");
    this.#hashing = derive(key.subarray(0, KEY_BYTES), "hashing");
  }

  seal(place: string, plain: Uint8Array): Buffer<ArrayBuffer> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#sealing, nonce).setAAD(Buffer.from(place));
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  open(place: string, sealed: Uint8Array): Buffer {
    const nonce = sealed.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv("aes-256-gcm", this.#sealing, nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(place)).setAuthTag(sealed.subarray(-TAG_BYTES));
    const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    decipher.final();
    return plain;
  }

  /** A hash, in hex, that only the key's holder can compute. It outlasts a change of key, so it can serve as an id. */
  hash(purpose: string, text: string): string {
    return hmac(this.#hashing, purpose, text);
  }

  /** The same for what lets someone in, and so must end with the key. */
  sign(purpose: string, text: string): string {
    return hmac(this.#signing, purpose, text);
  }
}

export function nextDataKey(dataKey: Buffer): Buffer {
  return Buffer.concat([dataKey.subarray(0, KEY_BYTES), randomBytes(KEY_BYTES)]);
}

export interface SealedColumn<T> {
  /** SQL for a row's place. */
  place: string;
  seal(vault: Vault, rowId: string, value: T): Buffer<ArrayBuffer>;
  open(vault: Vault, rowId: string, sealed: Uint8Array): T;
}

/** A column that holds encrypted JSON of one type. */
export function sealedColumn<T>(name: string): SealedColumn<T> {
  return {
    place: `'${name}:' || id`,
    seal: (vault, rowId, value) => vault.seal(`${name}:${rowId}`, Buffer.from(JSON.stringify(value))),
    open: (vault, rowId, sealed) => JSON.parse(vault.open(`${name}:${rowId}`, sealed).toString()) as T,
  };
}
