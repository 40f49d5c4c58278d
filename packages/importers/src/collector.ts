import { destinationOfFolder, InvalidInputError, isObject, type Json, type JsonObject, parseMapping } from "@salt/core";
import { type ImportFiles, readText, resolveIn } from "./files.ts";
import {
  IMPORT_LIMITS,
  type ImportedConfiguration,
  type ImportedHost,
  type ImportOptions,
  type ImportResult,
  type Notice,
  type Origin,
} from "./result.ts";

const INLINED = { minion_config_file: "minion_config", grains_file: "grains" } as const;

/** Gathers what the readers find, each thing once. */
export class Collector {
  readonly files: ImportFiles;
  readonly options: ImportOptions;
  readonly budget = { steps: 0 };
  readonly #configurations = new Map<string, ImportedConfiguration>();
  readonly #hosts = new Map<string, ImportedHost>();
  readonly #notices = new Map<string, Notice>();
  readonly #keys = new Map<string, Promise<string | undefined>>();

  constructor(files: ImportFiles, options: ImportOptions) {
    this.files = files;
    this.options = options;
  }

  notice({ file, line }: Origin, message: string): void {
    this.#notices.set(`${file}:${line}:${message}`, { file, line, message });
  }

  /** Returns the name that it got, which differs if another folder had that name first. */
  addConfiguration(configuration: ImportedConfiguration): string {
    const name = this.#configurations.has(configuration.name)
      ? `${configuration.name} (${configuration.file})`
      : configuration.name;
    this.#configurations.set(name, { ...configuration, name });
    return name;
  }

  addHost(host: ImportedHost): void {
    if (this.#hosts.size >= IMPORT_LIMITS.hosts)
      throw new InvalidInputError(`An import takes at most ${IMPORT_LIMITS.hosts.toLocaleString("en")} hosts`);
    const earlier = this.#hosts.get(host.name);
    if (!earlier) this.#hosts.set(host.name, { ...host, connection: withoutUnset(host.connection) });
    else
      this.notice(
        host,
        `${host.name} is left out here, because ${earlier.file}${earlier.line ? `, line ${earlier.line}` : ""} has it already`,
      );
  }

  /** The text of a key or certificate that a file names, if the import can see it. */
  async readKey(origin: Origin, folder: string, path: Json | undefined): Promise<string | null> {
    if (typeof path !== "string" || path === "") return null;
    const resolved = resolveIn(this.files, folder, path);
    const reading = this.#keys.get(resolved) ?? readText(this.files, resolved);
    const isFirst = !this.#keys.has(resolved);
    this.#keys.set(resolved, reading);
    const text = await reading;
    if (text === undefined && isFirst)
      this.notice(origin, `The key ${path} is not among these files. Hosts that use it need a credential`);
    return text ?? null;
  }

  /** Makes paths absolute and reads the `_file` arguments in. Returns the paths that lead nowhere. */
  async resolvePaths(args: JsonObject, folder: string): Promise<{ argument: string; path: string }[]> {
    const missing: { argument: string; path: string }[] = [];
    const locate = async (argument: string, path: Json | undefined): Promise<string | null> => {
      if (typeof path !== "string" || path === "") return null;
      // The user can say where a path that was right on another machine leads now.
      const resolved = resolveIn(this.files, folder, this.options.values?.[`path(${this.files.show(path)})`] ?? path);
      if (await this.files.stat(resolved)) return resolved;
      missing.push({ argument, path: this.files.show(path) });
      return null;
    };
    for (const argument of ["local_state_tree", "local_pillar_roots"])
      args[argument] = await locate(argument, args[argument]);
    for (const [argument, inline] of Object.entries(INLINED)) {
      const path = await locate(argument, args[argument]);
      const text = path === null ? undefined : await readText(this.files, path);
      delete args[argument];
      if (text !== undefined) args[inline] = inline === "grains" ? this.#grains(text, path ?? "") : text;
    }
    for (const entry of [args.files].flat().filter(isObject)) {
      const { source, destination } = entry;
      if (typeof source !== "string" || typeof destination !== "string") continue;
      entry.source = await locate("files", source);
      const isFolder = entry.source !== null && (await this.files.stat(entry.source))?.isFolder;
      if (!isFolder || entry.source === null) continue;
      entry.destination = destinationOfFolder(destination, { asWritten: source, resolved: entry.source });
      entry.source += "/";
    }
    return missing;
  }

  #grains(text: string, path: string): JsonObject {
    try {
      return parseMapping(text);
    } catch (error) {
      throw error instanceof InvalidInputError
        ? new InvalidInputError(`${this.files.show(path)} ${error.message}`)
        : error;
    }
  }

  result(): ImportResult {
    return {
      configurations: [...this.#configurations.values()],
      hosts: [...this.#hosts.values()],
      notices: [...this.#notices.values()],
    };
  }
}

export function withoutUnset(mapping: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(mapping).filter(([, value]) => value !== null && value !== ""));
}
