import { createReadStream, statSync } from "node:fs";
import { type Arguments, type Bundle, findRoots, readFolder, subtree, unpackArchive } from "@salt/core";

/** Opens the sources of a run file: folders, single files for `files`, and archives for the trees. */
export class LocalBundles implements AsyncDisposable {
  readonly #archives = new AsyncDisposableStack();
  readonly #args: Arguments;
  readonly #onFoundRoot: (notice: string) => void;

  constructor(args: Arguments, onFoundRoot: (notice: string) => void) {
    this.#args = args;
    this.#onFoundRoot = onFoundRoot;
  }

  readonly open = async (source: string, use: "states" | "pillar" | "files"): Promise<Bundle> => {
    if (use === "files") return readFolder(source);
    const isArchive = statSync(source).isFile();
    const bundle = isArchive
      ? this.#archives.use(await unpackArchive(createReadStream(source)))
      : await readFolder(source);
    // A folder is taken as it is named. An archive can only be named whole, so its root is looked for.
    const hasOwnRoots = /^(file|pillar)_roots *:/m.test(this.#args.minion_config ?? "");
    const root = isArchive && !hasOwnRoots ? findRoots(bundle, use)[use] : "";
    if (root) this.#onFoundRoot(`Found the ${use} in ${root}/ of ${source}`);
    return subtree(bundle, root ?? "");
  };

  [Symbol.asyncDispose](): Promise<void> {
    return this.#archives.disposeAsync();
  }
}
