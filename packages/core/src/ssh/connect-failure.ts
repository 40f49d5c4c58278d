import { messageOf } from "../errors.ts";
import { RunError } from "../run/failure.ts";
import { addressOf, type Hop } from "./hop.ts";

/** Turns what the network or ssh2 threw into a cause and a next step. */
export function connectFailure(hop: Hop, error: unknown, loginSummary?: string): RunError {
  if (error instanceof RunError) return error;
  const { code, level } = error as { code?: string; level?: string };
  const reason = `${code} ${messageOf(error)}`;
  const name = hop.role === "bastion" ? `the bastion ${addressOf(hop)}` : addressOf(hop);
  const transient = { cause: error, transient: true };

  if (/ENOTFOUND|EAI_|Name or service not known|name resolution|nodename/.test(reason)) {
    const hint = "Check the spelling of the name, or use the IP address.";
    return new RunError(
      { code: "dns", message: `Could not resolve ${hop.host}: DNS has no address for it`, hint },
      transient,
    );
  }
  if (level === "client-authentication" || /authentication failures/i.test(reason)) {
    const hint = "Check the user, and that the key is in its authorized_keys or the password is right.";
    const message = `Authentication failed: ${name} refused the login as ${hop.user}`;
    return new RunError({ code: "login", message, detail: loginSummary, hint }, transient);
  }
  const unreachable = (message: string, hint: string, options = transient): RunError =>
    new RunError({ code: "unreachable", message, hint }, options);
  if (/ECONNREFUSED|Connection refused/.test(reason)) {
    return unreachable(`Connection refused by ${name}`, "Check the port, and that sshd is running there.");
  }
  if (/administratively prohibited|Channel open failure: open failed/i.test(reason)) {
    const hint = "Allow it with AllowTcpForwarding and PermitOpen in the bastion's sshd_config.";
    return unreachable(`The bastion does not forward connections to ${name}`, hint, { cause: error, transient: false });
  }
  if (/no matching/i.test(reason)) {
    const hint = "Its SSH server may be too old. It must offer SHA-2 or Ed25519 algorithms.";
    return unreachable(`No algorithm in common with ${name} (${messageOf(error)})`, hint, {
      cause: error,
      transient: false,
    });
  }
  if (/ETIMEDOUT|Timed out|EHOSTUNREACH|ENETUNREACH|No route/i.test(reason)) {
    return unreachable(
      `No answer from ${name} (${messageOf(error)})`,
      "Check the address, that the machine is up, and any firewall on the way.",
    );
  }
  return unreachable(
    `Could not start SSH with ${name} (${messageOf(error)})`,
    "Check that this port is sshd's, and look in its log.",
  );
}
