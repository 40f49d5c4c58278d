import { InvalidInputError, isObject, type JsonObject } from "@salt/core";
import type { ImportOptions } from "@salt/importers";
import type { Command } from "commander";
import { resolvePath } from "./local-files.ts";

export interface OverrideOptions {
  var: string[];
  varFile: string[];
  set: string[];
  setEnv: string[];
}

/** Each of these replaces the other, where the file has it. */
const ALTERNATIVES = ["private_key", "minion_config", "grains", "bootstrap_script"];

/** For an option that can be repeated. */
export function collect(value: string, earlier: string[]): string[] {
  return [...earlier, value];
}

export function addOverrideOptions(command: Command): Command {
  return command
    .option("--var <name=value>", "set a Terraform or Packer variable", collect, [])
    .option("--var-file <file>", "read variables from a .tfvars or .pkrvars file", collect, [])
    .option(
      "--set <name=value>",
      "set an argument, such as connection.host, or a value that the file leaves unknown",
      collect,
      [],
    )
    .option("--set-env <name=VARIABLE>", "the same, from an environment variable, for secrets", collect, []);
}

function split(option: string, assignment: string): [name: string, value: string] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (!name) throw new InvalidInputError(`${option} takes NAME=VALUE`);
  return [name, value];
}

/** What `--set` and `--set-env` give, by name. */
export function settingsOf(options: OverrideOptions): Record<string, string> {
  const fromEnvironment = options.setEnv.map((assignment) => {
    const [name, variable] = split("--set-env", assignment);
    const value = process.env[variable];
    // The message leaves the variable out, in case a secret was given in its place.
    if (!value)
      throw new InvalidInputError(
        `--set-env ${name}: that environment variable is not set. Give its name, without a $`,
      );
    return [name, value] as const;
  });
  return Object.fromEntries([...options.set.map((assignment) => split("--set", assignment)), ...fromEnvironment]);
}

export function importOptionsOf(options: OverrideOptions): ImportOptions {
  const variables = options.var
    .map((assignment) => split("--var", assignment))
    .map(([name, value]) => [`var.${name}`, value] as const);
  return {
    values: { ...Object.fromEntries(variables), ...settingsOf(options) },
    varFiles: options.varFile.map((path) => resolvePath(".", path)),
    environment: process.env,
  };
}

function setOne(input: JsonObject, [name = "", ...deeper]: string[], value: string): JsonObject {
  const inner = input[name];
  if (deeper.length > 0) return { ...input, [name]: setOne(isObject(inner) ? inner : {}, deeper, value) };
  const stem = name.replace(/_file$/, "");
  const replaced = ALTERNATIVES.includes(stem) ? { [stem]: null, [`${stem}_file`]: null } : {};
  // A path on the command line is relative to where the command is run.
  return { ...input, ...replaced, [name]: value && /_file$|^local_/.test(name) ? resolvePath(".", value) : value };
}

export function withSettings(input: JsonObject, settings: Readonly<Record<string, string>>): JsonObject {
  return Object.entries(settings).reduce((result, [name, value]) => setOne(result, name.split("."), value), input);
}
