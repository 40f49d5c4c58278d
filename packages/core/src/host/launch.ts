import { randomBytes } from "node:crypto";
import type { Client, ClientChannel } from "ssh2";
import type { Connection } from "../arguments/connection.ts";
import { messageOf } from "../errors.ts";
import { LinkError, RunError } from "../run/failure.ts";
import type { Secret } from "../secret.ts";

const READY_WITHIN_MS = 60_000;
const NOISE_KEPT = 2000;

export interface Elevation {
  /** Root is never made to use sudo. */
  useSudo: boolean;
  password?: Secret;
}

export function elevationFor(connection: Connection, disableSudo = false): Elevation {
  return { useSudo: !disableSudo, password: connection.sudo_password ?? connection.password };
}

export interface Launched {
  channel: ClientChannel;
  nonce: string;
}

/**
 * A command that any login shell passes on intact: its quoted words hold no quote, `!`, backslash or newline.
 * It ends in a shell that says it is ready and then runs what it is sent.
 */
function launchCommand(nonce: string, { useSudo, password }: Elevation, hasTty: boolean): string {
  const rawTty = hasTty ? "stty raw -echo -iexten; " : "";
  const receive = `${rawTty}echo "$0" ready; read -r size; eval "$(head -c "$size" | gzip -dc)"`;
  const sudo = `sudo ${password ? '-S -p "$0-password"' : "-n"}`;
  const outer = [
    `${rawTty}set -- /bin/sh -c "$1" "$0" "$(id -u)" "$(id -un)" "$(umask)" "$HOME" "$PATH"`,
    ...(useSudo
      ? ["command -v sudo >/dev/null || PATH=$PATH:/usr/bin:/usr/local/bin", `[ "$5" = 0 ] || exec ${sudo} "$@"`]
      : []),
    'exec "$@"',
  ];
  return `/bin/sh -c '${outer.join("; ")}' ${nonce} '${receive}'`;
}

function explainExit(noise: string, { useSudo }: Elevation): RunError {
  const detail = noise.trim();
  const sudo = (message: string, hint: string): RunError => new RunError({ code: "sudo", message, detail, hint });
  if (!useSudo || !/sudo|not allowed to execute/i.test(noise)) {
    const hint = "The account needs a login shell that runs commands, with no forced command or expired password.";
    return new RunError({ code: "host", message: "The host would not start a shell for this account", detail, hint });
  }
  if (/password is required|authentication is required/i.test(noise)) {
    return sudo(
      "sudo wants a password, and none was given",
      "Set sudo_password, allow this account passwordless sudo, or set disable_sudo.",
    );
  }
  if (/not found|No such file/i.test(noise))
    return sudo("The host has no sudo", "Log in as root, install sudo, or set disable_sudo.");
  return sudo("sudo refused this account", "Allow it to run any command as root, log in as root, or set disable_sudo.");
}

function openChannel(client: Client, command: string, hasTty: boolean): Promise<ClientChannel> {
  return new Promise<ClientChannel>((resolve, reject) => {
    client.exec(command, { pty: hasTty ? { term: "dumb" } : undefined }, (error, channel) =>
      error ? reject(error) : resolve(channel),
    );
  }).catch((error: unknown) => {
    if (!/pseudo-terminal/.test(messageOf(error))) throw new LinkError(messageOf(error), { cause: error });
    const hint = "Turn requiretty off for this account, or PermitTTY on.";
    throw new RunError({ code: "sudo", message: "sudo requires a terminal, and sshd will not give one", hint });
  });
}

/** Answers sudo's prompt, and only that, until the shell is ready. Whatever else is printed meanwhile is noise. */
function awaitReady(channel: ClientChannel, nonce: string, elevation: Elevation): Promise<void> {
  return new Promise((resolve, reject) => {
    const heard = { out: "", err: "" };
    let hasAnswered = false;
    let hasExited = false;
    const noise = (): string => (heard.out + heard.err).slice(-NOISE_KEPT);
    const settle = (error?: Error): void => {
      clearTimeout(timer);
      channel.pause().off("data", onOut).off("close", onClose);
      channel.stderr.off("data", onErr);
      if (!error) return resolve();
      channel.resume().destroy();
      reject(error);
    };
    const listen = (stream: "out" | "err") => (bytes: Buffer) => {
      const text = heard[stream] + bytes.toString();
      heard[stream] = text.replace(`${nonce}-password`, "").slice(-NOISE_KEPT);
      if (text.includes(`${nonce} ready`)) return settle();
      if (!text.includes(`${nonce}-password`)) return;
      if (hasAnswered)
        return settle(
          new RunError({ code: "sudo", message: "sudo refused the password", hint: "Check sudo_password." }),
        );
      hasAnswered = true;
      channel.write(`${elevation.password?.reveal()}\n`);
    };
    const [onOut, onErr] = [listen("out"), listen("err")];
    const onClose = (): void =>
      settle(hasExited ? explainExit(noise(), elevation) : new LinkError("the connection closed"));
    const timer = setTimeout(() => {
      const hint = "Its start-up files, or sudo, may be waiting for an answer.";
      settle(
        new RunError({ code: "host", message: "The login shell was not ready after a minute", detail: noise(), hint }),
      );
    }, READY_WITHIN_MS);
    channel.on("data", onOut).once("close", onClose);
    channel.once("exit", (code: unknown) => (hasExited = typeof code === "number"));
    channel.stderr.on("data", onErr);
  });
}

/** Starts a shell on the host, as root if it can be, that waits for a program. */
export async function launch(client: Client, elevation: Elevation, hasTty = false): Promise<Launched> {
  const nonce = `salt-console-${randomBytes(10).toString("hex")}`;
  const channel = await openChannel(client, launchCommand(nonce, elevation, hasTty), hasTty);
  try {
    await awaitReady(channel, nonce, elevation);
    return { channel, nonce };
  } catch (error) {
    const wantsTty =
      error instanceof RunError && error.failure.code === "sudo" && /sudo.*\btty\b/i.test(error.failure.detail ?? "");
    if (wantsTty && !hasTty) return launch(client, elevation, true);
    throw error;
  }
}
