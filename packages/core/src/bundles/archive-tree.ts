import { InvalidInputError } from "../errors.ts";
import { Budget, checkPath, show } from "./manifest-builder.ts";

const MAX_LINKS_IN_A_PATH = 40;

type Folder<File> = { children: Map<string, Node<File>>; parent?: Folder<File> };
type Node<File> = Folder<File> | { file: File } | { target: string; path: string };

/** An archive's entries as a tree in memory, where symlinks can be followed without touching a disk. */
export class ArchiveTree<File> {
  readonly #root: Folder<File> = { children: new Map() };
  readonly #budget = new Budget();

  addFolder(path: string): void {
    this.#folderAt(path.split("/"));
  }

  addFile(path: string, file: File): void {
    this.#put(path, { file });
  }

  addSymlink(path: string, target: string): void {
    this.#put(path, { target, path });
  }

  addHardlink(path: string, target: string): void {
    this.#put(path, this.#follow({ target, path }, this.#root, { left: MAX_LINKS_IN_A_PATH }));
  }

  /** Every path, with a copy of its target in the place of each symlink. A folder has no `file`. */
  *walk(
    folder = this.#root,
    prefix = "",
    ancestors: readonly Folder<File>[] = [folder],
  ): Generator<{ path: string; file?: File }> {
    for (const [name, child] of folder.children) {
      // tar on macOS puts a file's attributes beside it, under its name with ._ in front.
      if (name.startsWith("._") && (folder.children.has(name.slice(2)) || name === "._.")) continue;
      const path = prefix + name;
      checkPath(path);
      const node = this.#follow(child, folder, { left: MAX_LINKS_IN_A_PATH });
      if ("file" in node) yield { path, file: node.file };
      else if (ancestors.includes(node)) throw new InvalidInputError(`${show(path)} is a symlink loop`);
      else {
        yield { path };
        yield* this.walk(node, `${path}/`, [...ancestors, node]);
      }
    }
  }

  #follow(node: Node<File>, from: Folder<File>, links: { left: number }): Folder<File> | { file: File } {
    if (!("target" in node)) return node;
    const refuse = (reason: string): Error =>
      new InvalidInputError(`The link ${show(node.path)} to ${show(node.target)} ${reason}`);
    if (--links.left < 0) throw refuse("is part of a loop");
    if (node.target.startsWith("/")) throw refuse("leaves the archive");
    let at: Folder<File> | { file: File } = from;
    for (const name of node.target.split("/").filter((part) => part !== "" && part !== ".")) {
      if ("file" in at) throw refuse("leads to nothing in the archive");
      const next: Node<File> | undefined = name === ".." ? at.parent : at.children.get(name);
      if (!next) throw refuse(name === ".." ? "leaves the archive" : "leads to nothing in the archive");
      at = this.#follow(next, at, links);
    }
    return at;
  }

  #put(path: string, node: Node<File>): void {
    const names = path.split("/");
    const name = names.pop() ?? "";
    const { children } = this.#folderAt(names);
    if ("children" in (children.get(name) ?? {}))
      throw new InvalidInputError(`${show(path)} is both a file and a folder`);
    children.set(name, node);
  }

  #folderAt(names: readonly string[]): Folder<File> {
    let folder = this.#root;
    for (const name of names) {
      const child = folder.children.get(name) ?? { children: new Map(), parent: folder };
      if (!("children" in child))
        throw new InvalidInputError(`${show(names.join("/"))} is both a folder and a file or link`);
      if (!folder.children.has(name)) this.#budget.addFolder();
      folder.children.set(name, child);
      folder = child;
    }
    return folder;
  }
}
