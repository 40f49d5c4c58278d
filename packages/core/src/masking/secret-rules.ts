import { isObject, type Json } from "../json.ts";

/** A value to mask. With a `key`, only where it stands beside that key. */
export interface Finding {
  value: string;
  key?: string;
}

/** A shorter value that nobody marked would hide too much that is ordinary. */
export const DISTINCTIVE_LENGTH = 8;

const SECRET_WORD =
  /(passw(or)?d|passphrase|secret|token|credential|(api|priv|private|access|auth|license)key)s?\d*$|^(pass|pw|pwd|psk|creds|(require|db|root|admin|user|bind)(pass|pw)|masterauth)\d*$/;
const KEY_KIND =
  /^(api|private|priv|access|auth|license|licence|encryption|encrypt|signing|master|shared|session|app|client)$/;
/** As the last word of a name, these make it a fact about a secret and not the secret. */
const ORDINARY_WORD =
  /^(file|path|dir|url|uri|endpoint|name|user|username|login|email|id|host|hostname|port|database|length|size|policy|type|method|mode|algorithm|encryption|format|enabled?|authentication|ttl|expiry|expires|lifetime|timeout|age|days|pkgs?|packages?|service|version|group|owner|region|backend|provider|header|public|pub)$/;

const NOT_A_SECRET =
  /^(true|false|yes|no|on|off|none|null|)$|^(~|\.{1,2})?\/[a-z][a-z\d._-]*(\/[\w.@ -]*)*$|^(salt|file):\/\/\S*$/;
const PEM_BLOCK = /-----BEGIN [A-Z\d ]+-----[^]*?(-----END [A-Z\d ]+-----|$)/g;
const URL_PASSWORD = /:\/\/([^\s:/@]*):([^\s/]+)@/g;

function wordsOf(key: string): string[] {
  return key
    .replaceAll(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** Whether the names on the way to a value say that it is secret. The nearest name that says anything decides. */
function isSecretByName(names: readonly string[], value: string): boolean {
  for (const [distance, name] of names.toReversed().entries()) {
    const words = wordsOf(name);
    const last = words.at(-1) ?? "";
    if (ORDINARY_WORD.test(last) || words.includes("public") || words.includes("pub")) return false;
    if (words.some((word) => SECRET_WORD.test(word))) return true;
    if (!/^keys?$/.test(last)) continue;
    // Plain "key" also names settings, package signing keys and public keys, so there the value must look random.
    if (KEY_KIND.test(words.at(-2) ?? "")) return true;
    if (distance <= 1 && /^(?=.*\d)(?=.*[a-z])[\w+/=-]{16,}$/i.test(value)) return true;
  }
  return false;
}

function* finding(value: string, key: string | undefined): Generator<Finding> {
  if (value.length >= DISTINCTIVE_LENGTH) yield { value };
  else if (key) yield { value, key };
}

/** The secrets in one text value, reached by these names. */
export function* secretsInValue(names: readonly string[], text: string): Generator<Finding> {
  const value = text.trim();
  if (
    isSecretByName(names, value) &&
    !NOT_A_SECRET.test(/^[A-Z]?[a-z]*$|^[A-Z]*$/.test(value) ? value.toLowerCase() : value)
  ) {
    yield* finding(value, names.at(-1));
  }
  for (const [block] of value.matchAll(PEM_BLOCK)) yield { value: block };
  for (const [, user, password = ""] of value.matchAll(URL_PASSWORD)) yield* finding(password, user);
}

/** The secrets in pillar, grains or a config. Numbers and booleans are never among them. */
export function* secretsInData(data: Json | undefined, names: readonly string[] = []): Generator<Finding> {
  if (typeof data === "string") yield* secretsInValue(names, data);
  else if (Array.isArray(data)) for (const item of data) yield* secretsInData(item, names);
  else if (isObject(data))
    for (const [name, item] of Object.entries(data)) yield* secretsInData(item, [...names, name]);
}

/**
 * The secrets in a pillar file as it was written. A render error quotes the file, and then there is no rendered pillar
 * to learn them from. It goes by lines, since such a file is neither YAML nor Jinja that parses.
 */
export function* secretsInSource(source: string): Generator<Finding> {
  yield* secretsInValue([], source);
  const parents: { indent: number; name: string }[] = [];
  for (const line of source.split("\n")) {
    const indent = line.search(/\S/);
    if (indent < 0 || line.length > 10_000) continue;
    for (const [, name = "", , value = ""] of line.matchAll(/\b(\w{1,100})["']? ?[=:] ?(["'])(.*?)\2/g)) {
      if (!value.includes("{{")) yield* secretsInValue([name], value);
    }
    if (/^\s*(#|\{[%#])/.test(line)) continue;
    while ((parents.at(-1)?.indent ?? -1) >= indent + Number(line[indent] === "-")) parents.pop();
    const [, name, rest = ""] = /^[\s-]*(?:["']?([^\s:"']+)["']?:(?:\s+|$))?(.*)/.exec(line) ?? [];
    if (name) parents.push({ indent, name });
    const value = rest
      .trim()
      .replace(/^(["'])(.*)\1(\s+#.*)?$|\s#.*/, "$2")
      .replace(/^["']/, "");
    if (!/^([|>][+-]?|-?[\d.]+)$|\{[{%]/.test(value))
      yield* secretsInValue(
        parents.map((parent) => parent.name),
        value,
      );
  }
}
