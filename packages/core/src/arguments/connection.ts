import * as z from "zod";
import { Secret } from "../secret.ts";
import { type Checked, flag, namedFields, problemsOf, text, withoutUnset } from "./validate.ts";

const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
const MAX_TIMEOUT_SECONDS = 24 * 3600;

function toSeconds(duration: string | number): number {
  if (!/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(String(duration))) return Number(duration);
  return [...String(duration).matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * (SECONDS_IN[unit] ?? Number.NaN),
    0,
  );
}

const secret = text.transform((value) => new Secret(value));

const address = text
  .trim()
  .transform((value) => value.replace(/^\[(.*)\]$/, "$1"))
  .refine(
    (value) => /^[\w.-]{1,253}$/.test(value) || /^[\da-f.]*:[\da-f.]*:[\da-f:.]*(%[\w.-]+)?$/i.test(value),
    "must be a host name or an IP address alone. The user and the port have arguments of their own",
  );

const PORT_RANGE = "must be a port from 1 to 65535";
const port = z.coerce.number({ error: PORT_RANGE }).int(PORT_RANGE).min(1, PORT_RANGE).max(65_535, PORT_RANGE);
const user = text.trim().regex(/^[^\p{Cc}]{1,256}$/u, "must be a user name on one line");

export const connectionSchema = namedFields({
  type: z
    .literal("ssh", "must be ssh, the only type that Salt Console speaks")
    .default("ssh")
    .describe("Always `ssh`."),
  host: address.describe("The host's name, or its IPv4 or IPv6 address."),
  port: port.default(22).describe("The SSH port."),
  user: user.default("root").describe("The account to log in as."),
  password: secret.optional().describe("The login password, also given to keyboard-interactive prompts."),
  private_key: secret.optional().describe("The text of a private key, in OpenSSH, PEM, PKCS #8 or PuTTY format."),
  private_key_file: text.optional().describe("The path of a private key. Only for `apply`."),
  passphrase: secret.optional().describe("Unlocks an encrypted private key."),
  certificate: text.optional().describe("The text of a signed certificate for the private key."),
  agent: flag
    .optional()
    .describe("Log in with the running SSH agent. On by default for `apply`, never in the console."),
  agent_identity: text.optional().describe("The agent key to try first: its comment, or the path of its key file."),
  host_key: text.optional().describe("The host's public key, or the public key of the CA that signed it. One a line."),
  timeout: z
    .union([text.trim(), z.number()], { error: "must be a duration such as 30s or 5m" })
    .transform(toSeconds)
    .refine(
      (seconds) => seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS,
      "must be a duration such as 30s or 5m, up to 24h",
    )
    .prefault("5m")
    .describe("How long to keep trying to connect. A bare number is seconds. It never limits a run."),
  sudo_password: secret.optional().describe("What sudo is told when it asks. Defaults to `password`."),
  bastion_host: address.optional().describe("A host to connect through."),
  bastion_port: port.optional().describe("Defaults to `port`."),
  bastion_user: user.optional().describe("Defaults to `user`."),
  bastion_password: secret.optional().describe("Defaults to `password`."),
  bastion_private_key: secret.optional().describe("Defaults to the main private key."),
  bastion_passphrase: secret.optional().describe("Unlocks `bastion_private_key`. Defaults to `passphrase`."),
  bastion_certificate: text.optional().describe("Defaults to `certificate`, when the bastion uses the main key."),
  bastion_host_key: text.optional().describe("The bastion's public key, or its CA's."),
});

export type ConnectionInput = z.input<typeof connectionSchema>;
/** `timeout` is in seconds. */
export type Connection = z.output<typeof connectionSchema>;

export function checkConnection(input: unknown): Checked<Connection> {
  const parsed = connectionSchema.safeParse(withoutUnset(input));
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, problems: problemsOf(parsed.error, ["connection"]) };
}

export function secretsOf(connection: Connection): Secret[] {
  return Object.values(connection).filter((value) => value instanceof Secret);
}
