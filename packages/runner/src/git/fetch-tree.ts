import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Bundle, InvalidInputError, messageOf, unpackArchive } from "@salt/core";
import { execa, ExecaError } from "execa";
import { storableText } from "../storable.ts";
import { parseGitAddress } from "./address.ts";
import { gitEnvironment, type Remote } from "./environment.ts";

export const FETCH_TIMEOUT_SECONDS = 300;
/** 2 GiB, in the 512-byte blocks of `ulimit -f`. */
const MAX_PACK_BLOCKS = 4 * 1024 ** 2;

function explain(error: unknown): never {
  if (error instanceof InvalidInputError) throw error;
  if (!(error instanceof ExecaError))
    throw new InvalidInputError(`The repository could not be fetched: ${messageOf(error)}`);
  if (error.code === "ENOENT") throw new InvalidInputError("git is not installed on the console's machine");
  if (error.timedOut)
    throw new InvalidInputError(`The repository did not arrive within ${FETCH_TIMEOUT_SECONDS / 60} minutes`);
  const said = String(error.stderr)
    .replaceAll(/^@+\s*$|\p{Cc}+/gmu, " ")
    .trim()
    .slice(-500);
  throw new InvalidInputError(`git failed: ${storableText(said)}`);
}

/** The files of one folder at the tip of a ref, exactly as they were committed. Nothing in the repository is run. */
export async function fetchTree(remote: Remote): Promise<{ commit: string; bundle: Bundle & AsyncDisposable }> {
  const address = parseGitAddress(remote.url);
  await using folder = await mkdtempDisposable(join(tmpdir(), "salt-console-git-"));
  try {
    const env = await gitEnvironment(folder.path, address, remote);
    const run = execa({
      env,
      extendEnv: false,
      cwd: folder.path,
      stdin: "ignore",
      timeout: FETCH_TIMEOUT_SECONDS * 1000,
    });
    await run("git", ["init", "--bare", "--quiet", "--template="]);
    await mkdir(join(folder.path, "repository/info"));
    await writeFile(
      join(folder.path, "repository/info/attributes"),
      "* -export-ignore -export-subst -text -ident -filter -working-tree-encoding\n",
    );
    const fetch = [
      "git",
      "fetch",
      "--quiet",
      "--depth=1",
      "--no-tags",
      "--no-recurse-submodules",
      "--",
      address.url,
      remote.ref,
    ];
    await run("sh", ["-c", `ulimit -f ${MAX_PACK_BLOCKS} 2>/dev/null; exec "$@"`, "sh", ...fetch]);
    const { stdout: commit } = await run("git", ["rev-parse", "--verify", "FETCH_HEAD^{commit}"]);

    const tree = `${commit}:${remote.folder}`;
    if ((await run("git", ["cat-file", "-t", tree], { reject: false })).stdout !== "tree") {
      throw new InvalidInputError(`The repository has no folder ${remote.folder} at ${remote.ref}`);
    }
    const submodule = /^160000 .*\t(.*)/m.exec((await run("git", ["ls-tree", "-r", "-d", tree])).stdout)?.[1];
    if (submodule)
      throw new InvalidInputError(
        `${submodule} is a submodule, whose files would be missing. Choose a folder without one, and add it as a layer of its own`,
      );

    const archive = run("git", ["archive", "--format=tar", tree], { buffer: { stdout: false } });
    return { commit, bundle: await unpackArchive(archive.readable()) };
  } catch (error) {
    return explain(error);
  }
}
