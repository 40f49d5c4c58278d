import { InvalidInputError } from "../errors.ts";
import { type JsonObject, mergeMappings } from "../json.ts";
import { parseMapping } from "./salt-yaml.ts";
import { splitWords } from "./words.ts";

export const LOG_LEVELS = [
  "quiet",
  "critical",
  "error",
  "warning",
  "info",
  "profile",
  "debug",
  "trace",
  "garbage",
  "all",
] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface SaltCallArgs {
  /** Passed to `salt-call` as they are. */
  words: string[];
  pillar?: JsonObject;
  test?: boolean;
  logLevel?: LogLevel;
  minionId?: string;
  configDir?: string;
}

const OWN_ARGUMENT: Record<string, string> = {
  "--file-root": "remote_state_tree",
  "--pillar-root": "remote_pillar_roots",
};
const ALREADY_SET = new Set(["--local", "--retcode-passthrough"]);
const SHORT_OPTIONS: Record<string, string> = { "-l": "--log-level", "-c": "--config-dir" };
const NEVER_APPLIES = new Set([
  "-h",
  "--help",
  "--version",
  "-V",
  "--versions-report",
  "-d",
  "--doc",
  "-g",
  "--grains",
]);

function parseBoolean(name: string, value: string): boolean {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw new InvalidInputError(`${name} must be True or False`);
}

function parsePillar(value: string): JsonObject {
  try {
    return parseMapping(value);
  } catch (error) {
    throw new InvalidInputError(`pillar= must be a mapping in single quotes, as in pillar='{"key": "value"}'`, {
      cause: error,
    });
  }
}

function parseLogLevel(value: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === value);
  if (!level) throw new InvalidInputError(`the log level must be one of ${LOG_LEVELS.join(", ")}`);
  return level;
}

function splitOption(word: string): [name: string, value?: string] {
  const short = SHORT_OPTIONS[word.slice(0, 2)];
  if (short) return [short, word.slice(2) || undefined];
  const [, name = word, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
  return [name.startsWith("--") ? name.replaceAll("_", "-") : name, value];
}

/** Takes out the words that the engine must act on itself, and leaves the rest for Salt. */
export function parseSaltCallArgs(...lines: (string | undefined)[]): SaltCallArgs {
  const pending = lines.flatMap((line) => splitWords(line ?? ""));
  const args: SaltCallArgs = { words: [] };
  for (let word = pending.shift(); word !== undefined; word = pending.shift()) {
    const [name, attached] = splitOption(word);
    const value = (): string => {
      const given = attached ?? pending.shift();
      if (given === undefined) throw new InvalidInputError(`${name} needs a value`);
      return given;
    };
    if (ALREADY_SET.has(name)) continue;
    if (NEVER_APPLIES.has(name))
      throw new InvalidInputError(`${name} would make salt-call exit without applying anything`);
    if (name.startsWith("--") && OWN_ARGUMENT[name])
      throw new InvalidInputError(`set ${OWN_ARGUMENT[name]} in place of ${name}`);
    switch (name) {
      case "pillar":
        args.pillar = mergeMappings(args.pillar ?? {}, parsePillar(value()));
        break;
      case "test": {
        const test = parseBoolean(name, value());
        if (args.test === !test) throw new InvalidInputError("has both test=True and test=False");
        args.test = test;
        break;
      }
      // Runs always wait for one another, and Salt's own queue can drop them.
      case "queue":
        break;
      case "mock":
        if (parseBoolean(name, value()))
          throw new InvalidInputError("mock=True reports states that never ran. Use test=True");
        break;
      case "--module-executors":
        throw new InvalidInputError(`${name} can't be set, because Salt Console follows the run through an executor`);
      case "--log-level":
        args.logLevel = parseLogLevel(value());
        break;
      case "--id":
        args.minionId = value();
        break;
      case "--config-dir":
        args.configDir = value();
        break;
      default:
        args.words.push(word);
    }
  }
  return args;
}
