import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { InvalidInputError, messageOf } from "../errors.ts";
import { type ArchiveEntry, tarEntries, zipEntries } from "./archive-entries.ts";
import { ArchiveTree } from "./archive-tree.ts";
import { type Bundle, BUNDLE_LIMITS, type BundleFile } from "./bundle.ts";
import { Budget, checkPath, isLeftOut, ManifestBuilder, show } from "./manifest-builder.ts";
import { Spool } from "./spool.ts";

/** Room for the headers of a full bundle, and for what is left out of it. */
const MAX_ARCHIVE_BYTES = BUNDLE_LIMITS.bytes * 1.5;

type Stored = Omit<BundleFile, "path"> & { offset: number };

function pathInside(name: string): string {
  const names = name.split("/").filter((part) => part !== "" && part !== ".");
  if (/^(\/|[a-z]:\/)/i.test(name) || names.includes("..")) {
    throw new InvalidInputError(`The entry ${show(name)} would land outside the bundle`);
  }
  return names.join("/");
}

async function store(entries: AsyncIterable<ArchiveEntry>, contents: Spool): Promise<ArchiveTree<Stored>> {
  const tree = new ArchiveTree<Stored>();
  const [kept, leftOut] = [new Budget(), new Budget()];
  for await (const entry of entries) {
    const path = pathInside(entry.path);
    // What is left out is still decompressed, so it has limits too.
    const budget = path === "" || isLeftOut(path) ? leftOut : kept;
    if (entry.type === "folder") budget.addFolder();
    else budget.addFile(entry.type === "file" ? entry.size : 0);
    if (budget === leftOut) continue;
    checkPath(path);
    if (entry.type === "folder") tree.addFolder(path);
    else if (entry.type === "file") {
      const offset = contents.size;
      const digest = createHash("sha256");
      for await (const piece of entry.content()) {
        digest.update(piece);
        await contents.append(piece);
      }
      tree.addFile(path, {
        offset,
        size: contents.size - offset,
        sha256: digest.digest("hex"),
        executable: entry.executable,
      });
    } else if (entry.type === "symlink") tree.addSymlink(path, entry.target);
    else tree.addHardlink(path, entry.target);
  }
  await contents.flush();
  return tree;
}

/** Reads a zip, tar.gz or tar file. Its names never touch the disk. Dispose of the bundle to free its space. */
export async function unpackArchive(upload: AsyncIterable<Uint8Array>): Promise<Bundle & AsyncDisposable> {
  await using archive = await Spool.open();
  for await (const piece of upload) {
    await archive.append(piece);
    if (archive.size > MAX_ARCHIVE_BYTES)
      throw new InvalidInputError("A bundle holds at most 1 GiB, and this archive is larger");
  }
  await archive.flush();
  if (archive.size < 4) throw new InvalidInputError("The archive is empty");

  await using untilDone = new AsyncDisposableStack();
  const contents = untilDone.use(await Spool.open());
  const isZip = /^PK(\x03\x04|\x05\x06)/.test((await buffer(archive.read(0, 4))).toString("latin1"));
  const tree = await store(isZip ? zipEntries(archive) : tarEntries(archive), contents).catch((error: unknown) => {
    // A full disk is no fault of the archive's.
    if (error instanceof InvalidInputError || (error instanceof Error && "syscall" in error)) throw error;
    throw new InvalidInputError(`This is not a whole zip, tar.gz or tar file (${messageOf(error)})`, { cause: error });
  });

  const builder = new ManifestBuilder();
  const offsets = new Map<string, number>();
  for (const { path, file } of tree.walk()) {
    if (!file) builder.addFolder(path);
    else {
      builder.addFile({ path, size: file.size, sha256: file.sha256, executable: file.executable });
      offsets.set(path, file.offset);
    }
  }
  const manifest = builder.build();
  if (manifest.files.length === 0) throw new InvalidInputError("The archive holds no files");

  const owned = untilDone.move();
  return {
    ...manifest,
    async *read(files) {
      for (const file of files) yield* contents.read(offsets.get(file.path), file.size);
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
