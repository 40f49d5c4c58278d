import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Arguments,
  checkArguments,
  checkConnection,
  type Connection,
  destinationOfFolder,
  InvalidInputError,
  isObject,
  type Json,
  type JsonObject,
  parseArgumentsDocument,
  parseMapping,
  type Problem,
} from "@salt/core";
import { readText, resolvePath } from "./local-files.ts";
import { type OverrideOptions, settingsOf, withSettings } from "./overrides.ts";

export interface RunFile {
  /** With every `source` an absolute path, and every `_file` argument read in. */
  arguments: Arguments;
  connection?: Connection;
  grainsText?: string;
}

/** Each argument that names a file, the argument that its content becomes, and how that is read. */
const FILE_ARGUMENTS: [file: string, inline: string, read: (text: string) => Json][] = [
  ["minion_config_file", "minion_config", (text) => text],
  ["grains_file", "grains", parseMapping],
  ["bootstrap_script_file", "bootstrap_script", (text) => text],
];

class Reading {
  readonly problems: Problem[] = [];
  /** What was read for each `_file` argument. */
  readonly texts = new Map<string, string>();
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Replaces the path in `file` by its content in `inline`. */
  inline(input: JsonObject, [file, inline, read]: (typeof FILE_ARGUMENTS)[number], prefix = ""): JsonObject {
    const { [file]: path, ...rest } = input;
    if (typeof path !== "string" || path === "") return input;
    try {
      if (rest[inline]) throw new InvalidInputError(`can't be set together with ${inline}`);
      const text = readText(resolvePath(this.#folder, path));
      this.texts.set(file, text);
      return { ...rest, [inline]: read(text) };
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      this.problems.push({ argument: prefix + file, message: error.message });
      return rest;
    }
  }

  /** Makes the sources in a list of layers or files absolute, and checks that they exist. */
  sources(argument: string, value: Json | undefined): Json {
    if (Array.isArray(value)) return value.map((item) => this.sources(argument, item));
    if (isObject(value) && typeof value.source === "string") return this.#entry(argument, value, value.source);
    if (typeof value !== "string" || value === "") return value ?? null;
    const path = resolvePath(this.#folder, value);
    if (!existsSync(path)) this.problems.push({ argument, message: `${path} does not exist` });
    return path;
  }

  #entry(argument: string, entry: JsonObject, given: string): JsonObject {
    const source = this.sources(argument, given);
    const { destination } = entry;
    const isFolder = typeof source === "string" && statSync(source, { throwIfNoEntry: false })?.isDirectory();
    if (!isFolder || typeof destination !== "string") return { ...entry, source };
    return { ...entry, source, destination: destinationOfFolder(destination, { asWritten: given, resolved: source }) };
  }

  connection(input: Json): Connection | undefined {
    const keyFile = isObject(input) && typeof input.private_key_file === "string" ? input.private_key_file : "";
    // OpenSSH, too, looks for a key's certificate beside it.
    const certificateFile = `${resolvePath(this.#folder, keyFile)}-cert.pub`;
    const given = isObject(input)
      ? this.inline(input, ["private_key_file", "private_key", (text) => text], "connection.")
      : input;
    if (isObject(given) && keyFile && !given.certificate && existsSync(certificateFile))
      given.certificate = readText(certificateFile);
    const checked = checkConnection(given);
    if (checked.ok) return checked.value;
    this.problems.push(...checked.problems);
    return undefined;
  }
}

/** Checks a configuration whose paths are relative to `folder`, and reports every problem at once. */
function resolveRunFile(input: JsonObject, folder: string, needs: { connection: boolean }): RunFile {
  const { connection: connectionInput, ...given } = input;
  const reading = new Reading(folder);
  const inlined = FILE_ARGUMENTS.reduce((rest, argument) => reading.inline(rest, argument), given);
  for (const argument of ["local_state_tree", "local_pillar_roots", "files"])
    inlined[argument] = reading.sources(argument, inlined[argument]);

  const checked = checkArguments(inlined);
  // A problem in a file's content is reported under the name that the user wrote.
  const asWritten = (argument: string): string =>
    FILE_ARGUMENTS.find(([file, inline]) => inline === argument && given[file])?.[0] ?? argument;
  if (!checked.ok)
    reading.problems.push(
      ...checked.problems.map(({ argument, message }) => ({ argument: asWritten(argument), message })),
    );
  const connection = connectionInput ? reading.connection(connectionInput) : undefined;
  if (!connectionInput && needs.connection)
    reading.problems.push({ argument: "connection", message: "is required, with at least a host" });
  if (!checked.ok || reading.problems.length > 0) throw new InvalidInputError(reading.problems);
  return { arguments: checked.value, connection, grainsText: reading.texts.get("grains_file") };
}

/** Reads a run file of ours, or a Terraform or Packer file as it stands. */
export async function loadRunFile(
  path: string,
  options: OverrideOptions & { target?: string },
  needs: { connection: boolean },
): Promise<RunFile> {
  const text = readText(path);
  const isForeign = /\.(tf|tf\.json|pkr\.hcl|pkr\.json)$/.test(path) || /^\s*\{[^]*"provisioners"\s*:/.test(text);
  if (isForeign) {
    const { loadImported } = await import("./imported.ts");
    return resolveRunFile(await loadImported(path, options, needs.connection), ".", needs);
  }
  if (options.var.length + options.varFile.length > 0)
    throw new InvalidInputError("Only Terraform and Packer files have variables. Use --set");
  return resolveRunFile(withSettings(parseArgumentsDocument(text), settingsOf(options)), dirname(resolve(path)), needs);
}
