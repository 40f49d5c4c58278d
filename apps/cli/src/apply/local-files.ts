import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InvalidInputError, messageOf } from "@salt/core";

const MAX_TEXT_BYTES = 4 * 1024 * 1024;

export function resolvePath(folder: string, path: string): string {
  return resolve(folder, /^~(\/|$)/.test(path) ? join(homedir(), path.slice(1)) : path);
}

export function readText(path: string): string {
  try {
    if (statSync(path).size > MAX_TEXT_BYTES) throw new Error("it is over 4 MiB");
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const reasons: Record<string, string> = {
      ENOENT: "does not exist",
      EISDIR: "is a folder, not a file",
      ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text. Save it as UTF-8",
    };
    const reason = reasons[(error as NodeJS.ErrnoException).code ?? ""] ?? `can't be read: ${messageOf(error)}`;
    throw new InvalidInputError(`${path} ${reason}`, { cause: error });
  }
}
