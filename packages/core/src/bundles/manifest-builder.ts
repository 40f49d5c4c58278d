import { InvalidInputError } from "../errors.ts";
import { BUNDLE_LIMITS, type BundleFile, type BundleManifest } from "./bundle.ts";

const LEFT_OUT = new Set([".git", "__MACOSX", ".DS_Store"]);

export function isLeftOut(path: string): boolean {
  return path.split("/").some((name) => LEFT_OUT.has(name));
}

export function* parentsOf(path: string): Generator<string> {
  for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) yield path.slice(0, end);
}

export function show(path: string): string {
  return JSON.stringify(path.length > 200 ? `${path.slice(0, 200)}…` : path);
}

export function checkPath(path: string): void {
  const names = path.split("/");
  if (names.some((name) => name === "" || name === "." || name === ".." || name.includes("\0"))) {
    throw new InvalidInputError(`${show(path)} is not a path inside the bundle`);
  }
  if (path.includes("\uFFFD") || !path.isWellFormed()) {
    throw new InvalidInputError(
      `The name ${show(path)} is not UTF-8, and Salt can't serve a tree that holds it. Rename it`,
    );
  }
  if (names.length > BUNDLE_LIMITS.depth) {
    throw new InvalidInputError(`${show(path)} is more than ${BUNDLE_LIMITS.depth} folders deep`);
  }
  if (Buffer.byteLength(path) > BUNDLE_LIMITS.pathBytes || names.some((name) => Buffer.byteLength(name) > 255)) {
    throw new InvalidInputError(`The path ${show(path)} is too long for a host to store`);
  }
}

/** Counts what a source claims to hold before any of it is read, so that too much is refused at once. */
export class Budget {
  #files = 0;
  #folders = 0;
  #bytes = 0;

  addFile(size: number): void {
    this.#bytes += size;
    if (++this.#files > BUNDLE_LIMITS.files)
      throw new InvalidInputError("A bundle holds at most 200,000 files, and this has more");
    if (this.#bytes > BUNDLE_LIMITS.bytes)
      throw new InvalidInputError("A bundle holds at most 1 GiB unpacked, and this has more");
  }

  addFolder(): void {
    if (++this.#folders > BUNDLE_LIMITS.files)
      throw new InvalidInputError("A bundle holds at most 200,000 folders, and this has more");
  }
}

/** Gathers entries into a manifest that is a valid tree within the limits. */
export class ManifestBuilder {
  readonly #budget = new Budget();
  readonly #files = new Map<string, BundleFile>();
  readonly #hasContent = new Map<string, boolean>();

  /** Whether an earlier entry takes this path, or stands where a folder on the way to it must be. */
  isTaken(path: string): boolean {
    return (
      this.#files.has(path) ||
      this.#hasContent.has(path) ||
      [...parentsOf(path)].some((parent) => this.#files.has(parent))
    );
  }

  addFile(file: BundleFile): void {
    if (this.#hasContent.has(file.path)) throw new InvalidInputError(`${show(file.path)} is both a file and a folder`);
    this.#addParents(file.path);
    this.#budget.addFile(file.size);
    this.#files.set(file.path, file);
  }

  addFolder(path: string): void {
    this.#addParents(path);
    if (!this.#hasContent.has(path)) this.#markFolder(path, false);
  }

  build(): BundleManifest {
    return {
      files: [...this.#files.values()].sort((a, b) => (a.path < b.path ? -1 : 1)),
      emptyFolders: [...this.#hasContent].flatMap(([path, hasContent]) => (hasContent ? [] : [path])).sort(),
    };
  }

  #addParents(path: string): void {
    checkPath(path);
    for (const parent of parentsOf(path)) {
      if (this.#hasContent.get(parent)) return;
      this.#markFolder(parent, true);
    }
  }

  #markFolder(path: string, hasContent: boolean): void {
    if (this.#files.has(path)) throw new InvalidInputError(`${show(path)} is both a file and a folder`);
    if (!this.#hasContent.has(path)) this.#budget.addFolder();
    this.#hasContent.set(path, hasContent);
  }
}
