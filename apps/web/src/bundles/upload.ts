import type { UploadResult } from "@salt/api";
import { BUNDLE_LIMITS } from "@salt/core/model";
import { downloadZip } from "client-zip";
import prettyBytes from "pretty-bytes";
import { apiUrl } from "#api/client.ts";
import { UNREACHABLE } from "#api/errors.ts";
import { formatNumber } from "#ui/format.ts";

export type BundleKind = "states" | "pillar" | "files";
export type UploadKind = BundleKind | "import";
export type Uploaded<Kind extends UploadKind> = Kind extends "import" ? { upload: string } : UploadResult;

const ARCHIVE = /\.(zip|tar|tgz|tar\.gz)$/i;

/** One that was dropped has a `relativePath`. */
export type ChosenFile = File & { relativePath?: string };

interface Upload {
  name: string;
  /** Whether one file was chosen, and not a folder or several. */
  isLoneFile: boolean;
  body: Blob;
}

function pathOf(file: ChosenFile): string {
  return (file.webkitRelativePath || file.relativePath || file.name).replace(/^\.?\//, "");
}

/** A browser can't see file modes, so a script is known by its first line. */
async function modeOf(file: File): Promise<number> {
  return (await file.slice(0, 2).text()) === "#!" && !file.name.endsWith(".sls") ? 0o755 : 0o644;
}

async function* zipEntries(
  files: readonly ChosenFile[],
  without: string,
): AsyncGenerator<{ input: File; name: string; mode: number }> {
  for (const file of files) yield { input: file, name: pathOf(file).slice(without.length), mode: await modeOf(file) };
}

/** An archive of states goes as it is. Anything else is zipped, so that the server reads one form. */
export async function pack(chosen: readonly ChosenFile[], kind: UploadKind): Promise<Upload> {
  // The server leaves it out too, but it can be many times the size of the rest.
  const unwanted = kind === "import" ? /(^|\/)\.(git|terraform)(\/|$)/ : /(^|\/)\.git(\/|$)/;
  const files = chosen.filter((file) => !unwanted.test(pathOf(file)));
  const [first] = files;
  if (!first) throw new Error("That folder has no files in it.");
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > BUNDLE_LIMITS.files || size > BUNDLE_LIMITS.bytes) {
    const limit = `${formatNumber(BUNDLE_LIMITS.files)} files and ${prettyBytes(BUNDLE_LIMITS.bytes, { binary: true })}`;
    throw new Error(
      `That is ${formatNumber(files.length)} files and ${prettyBytes(size, { binary: true })}. A bundle takes up to ${limit}.`,
    );
  }
  const [name = ""] = pathOf(first).split("/");
  const isLoneFile = files.length === 1 && pathOf(first) === name;
  const isTree = kind === "states" || kind === "pillar";
  if (isLoneFile && (isTree ? !name.endsWith(".sls") : kind === "import" && ARCHIVE.test(name)))
    return { name, isLoneFile, body: first };
  // The server finds a tree's root through a wrapping folder. Other files are taken as they come, so theirs goes here.
  const wrapper = !isTree && files.every((file) => pathOf(file).startsWith(`${name}/`)) ? `${name}/` : "";
  return { name, isLoneFile, body: await downloadZip(zipEntries(files, wrapper)).blob() };
}

interface SendOptions<Kind> {
  kind: Kind;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Uses XMLHttpRequest, since fetch reports no progress of an upload. */
export function send<Kind extends UploadKind>(
  { name, body }: Upload,
  { kind, signal, onProgress }: SendOptions<Kind>,
): Promise<Uploaded<Kind>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("POST", kind === "import" ? apiUrl("imports") : apiUrl("bundles", { kind, name: name.slice(0, 200) }));
    request.responseType = "json";
    request.upload.addEventListener("progress", ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener("error", () => reject(new Error(UNREACHABLE)));
    request.addEventListener("abort", () => reject(new Error("The upload was cancelled.")));
    request.addEventListener("load", () => {
      const reply = request.response as (Uploaded<Kind> & { message?: string }) | null;
      if (request.status < 300 && reply) resolve(reply);
      else if (reply?.message) reject(new Error(reply.message));
      else
        reject(
          new Error(`A proxy in front of the console answered ${request.status}. Check its limit on request size.`),
        );
    });
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}
