import { createReadStream, statSync } from "node:fs";
import { relative } from "node:path";
import { type Arguments, type Bundle, findRoots, readFolder, subtree, unpackArchive, withoutFolder } from "@salt/core";

/** Opens the sources of a run file: folders, single files for `files`, and archives for the trees. */
export class LocalBundles implements AsyncDisposable {
  readonly #archives = new AsyncDisposableStack();
  readonly #args: Arguments;
  readonly #notify: (notice: string) => void;

  constructor(args: Arguments, notify: (notice: string) => void) {
    this.#args = args;
    this.#notify = notify;
  }

  readonly open = async (source: string, use: "states" | "pillar" | "files"): Promise<Bundle> => {
    if (use === "files") return readFolder(source);
    if (statSync(source).isFile()) return this.#openArchive(source, use);
    const pillars =
      use === "states" ? this.#args.local_pillar_roots.map((layer) => relative(source, layer.source)) : [];
    return this.#withoutPillar(await readFolder(source), pillars);
  };

  /** A folder is taken as it is named. An archive can only be named whole, so its root is looked for. */
  async #openArchive(source: string, use: "states" | "pillar"): Promise<Bundle> {
    const archive = this.#archives.use(await unpackArchive(createReadStream(source)));
    const roots = findRoots(archive, use);
    const root = roots[use];
    if (!root || /^(file|pillar)_roots *:/m.test(this.#args.minion_config ?? "")) return archive;
    this.#notify(`Found the ${use} in ${root}/ of ${source}`);
    return this.#withoutPillar(
      subtree(archive, root),
      use === "states" && roots.pillar ? [relative(root, roots.pillar)] : [],
    );
  }

  #withoutPillar(states: Bundle, folders: readonly string[]): Bundle {
    const inside = folders.filter((folder) => folder !== "" && !/^\.\.(\/|$)/.test(folder));
    for (const folder of inside) this.#notify(`${folder}/ holds the pillar, so it is left out of the states`);
    return inside.reduce(withoutFolder, states);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#archives.disposeAsync();
  }
}
