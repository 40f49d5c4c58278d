import { InvalidInputError } from "@salt/core";
import { refuseLinkLocal } from "../notifications/resolve-target.ts";

export interface GitAddress {
  protocol: "https" | "ssh";
  host: string;
  port: string;
  /** What git is given. */
  url: string;
}

const SCP_STYLE = /^(\w[\w.-]*@)?(\w[\w.-]*):(?![:-]|\/\/)[\w./~+@-]+$/;

/** Takes https://, ssh:// and user@host:path, and nothing that git would read as a local path or a helper program. */
export function parseGitAddress(text: string): GitAddress {
  const scpHost = SCP_STYLE.exec(text)?.[2];
  const url = URL.parse(scpHost ? `ssh://${scpHost}` : text);
  const protocol = url?.protocol.slice(0, -1);
  if (
    !url ||
    (protocol !== "https" && protocol !== "ssh") ||
    !/^(\w[\w.-]*|\[[\da-f:]+\])$/i.test(url.hostname) ||
    url.search ||
    url.hash
  ) {
    throw new InvalidInputError("must be an address such as https://host/path, ssh://git@host/path or git@host:path");
  }
  if (url.password || !(protocol === "ssh" ? /^(\w[\w.-]*)?$/ : /^$/).test(url.username)) {
    throw new InvalidInputError("must not hold a login. Put that in a credential");
  }
  refuseLinkLocal(url.hostname);
  return {
    protocol,
    host: url.hostname,
    port: url.port || (protocol === "ssh" ? "22" : "443"),
    url: scpHost ? text : url.href,
  };
}
