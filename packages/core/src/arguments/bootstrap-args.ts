import { InvalidInputError } from "../errors.ts";
import { splitWords } from "./words.ts";

const INSTALL_TYPE = /^(stable|old-stable|testing|git|onedir|onedir_rc)$/;
/** The options of bootstrap-salt.sh that take a value. */
const TAKES_VALUE = /^-[A-Za-z]*[AcgHijJkpRsVx]$/;

export interface BootstrapArgs {
  options: string[];
  /** The install type and what follows it, as in `stable 3006`. */
  install: string[];
  /** A release, or the start of one: `3006` allows any 3006.x. */
  pinnedVersion?: string;
  namesMaster: boolean;
}

/** The script stops reading options at the install type, so options are gathered from either side of it. */
export function parseBootstrapArgs(line = ""): BootstrapArgs {
  const pending = splitWords(line);
  const options: string[] = [];
  const install: string[] = [];
  for (let word = pending.shift(); word !== undefined; word = pending.shift()) {
    if (!word.startsWith("-")) install.push(word);
    else options.push(word, ...(TAKES_VALUE.test(word) ? pending.splice(0, 1) : []));
  }
  const [type, version = ""] = install;
  if (type !== undefined && !INSTALL_TYPE.test(type)) {
    throw new InvalidInputError(`${type} is not an install type. Write, for example, stable 3006`);
  }
  return {
    options,
    install,
    pinnedVersion: /^v?(\d{4}(?:\.\d+)*)$/.exec(version)?.[1],
    namesMaster: options.some((option) => /^-[A-Za-z]*A$|^-A|["']master["']\s*:/.test(option)),
  };
}
