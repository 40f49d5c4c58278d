import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { quoteAll } from "@salt/core";
import type { GitSource } from "@salt/db";
import { resolveTarget } from "../notifications/resolve-target.ts";
import type { Login } from "../sealed.ts";
import type { GitAddress } from "./address.ts";

export type Remote = Pick<GitSource, "url" | "ref" | "folder" | "username" | "hostKey"> & { login: Login };

const ASK = `#!/bin/sh\ncase $1 in *assphrase*) printf '%s\\n' "$KEY_PASSPHRASE" ;; *) printf '%s\\n' "$LOGIN_PASSWORD" ;; esac\n`;

async function sshEnvironment(
  folder: string,
  address: string,
  { login, hostKey }: Remote,
): Promise<Record<string, string>> {
  const write = async (name: string, text: string, mode = 0o600): Promise<string> => {
    await writeFile(join(folder, name), `${text.replaceAll("\r\n", "\n").trim()}\n`, { mode });
    return join(folder, name);
  };
  // As for a host, a pinned key may be the server's own or its authority's.
  const keys = (hostKey ?? "").matchAll(/\b(?:ssh|ecdsa)-\S+ +AAAA\S+/g);
  const knownHosts = [...keys].map(([key]) => `pinned ${key}\n@cert-authority * ${key}\n`).join("");
  if (login.certificate) await write("key-cert.pub", login.certificate);
  const options = {
    HostName: address,
    HostKeyAlias: "pinned",
    StrictHostKeyChecking: "yes",
    UserKnownHostsFile: `"${await write("known_hosts", knownHosts)}"`,
    GlobalKnownHostsFile: "/dev/null",
    IdentityFile: login.privateKey ? `"${await write("key", login.privateKey)}"` : "none",
    IdentitiesOnly: "yes",
    IdentityAgent: "none",
    PreferredAuthentications: login.password ? "publickey,password,keyboard-interactive" : "publickey",
    NumberOfPasswordPrompts: "1",
    ConnectTimeout: "20",
  };
  return {
    GIT_SSH_COMMAND: quoteAll([
      "ssh",
      "-F",
      "/dev/null",
      ...Object.entries(options).map(([name, value]) => `-o${name}=${value}`),
    ]),
    GIT_SSH_VARIANT: "ssh",
    SSH_ASKPASS: await write("ask", ASK, 0o700),
    SSH_ASKPASS_REQUIRE: "force",
    KEY_PASSPHRASE: login.passphrase ?? "",
    LOGIN_PASSWORD: login.password ?? "",
  };
}

/** All that git is given: none of the console's own configuration, keys or agent, and no secret on a command line. */
export async function gitEnvironment(
  folder: string,
  { protocol, host, port }: GitAddress,
  remote: Remote,
): Promise<Record<string, string | undefined>> {
  const addresses = (await resolveTarget(host)).toSorted((a, b) => a.family - b.family);
  const basic = Buffer.from(`${remote.username ?? "git"}:${remote.login.password}`).toString("base64");
  const config = Object.entries({
    "http.followRedirects": "false",
    "http.curloptResolve": host.startsWith("[")
      ? ""
      : `${host}:${port}:${addresses.map(({ address, family }) => (family === 6 ? `[${address}]` : address)).join()}`,
    "http.extraHeader": remote.login.password ? `Authorization: Basic ${basic}` : "",
    // One pack, so that the limit on a file's size bounds the download.
    "fetch.unpackLimit": "1",
    "maintenance.auto": "false",
  });
  return {
    PATH: process.env.PATH,
    HOME: folder,
    LC_ALL: "C",
    GIT_DIR: join(folder, "repository"),
    GIT_ALLOW_PROTOCOL: protocol,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_SSL_CAINFO: process.env.GIT_SSL_CAINFO,
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    ...(protocol === "ssh" && (await sshEnvironment(folder, addresses[0]?.address ?? host, remote))),
  };
}
