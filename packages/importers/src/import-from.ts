import { posix } from "node:path";
import { InvalidInputError } from "@salt/core";
import { Collector } from "./collector.ts";
import { type ImportFiles, readText } from "./files.ts";
import { parseJsonObject } from "./hcl/parse.ts";
import { hasHostsHeader, readCsv } from "./hosts/csv.ts";
import { readRoster } from "./hosts/roster.ts";
import { readSshConfig } from "./hosts/ssh-config.ts";
import { PACKER_FILE, readPackerFolder, readPackerJson } from "./packer/packer.ts";
import { IMPORT_LIMITS, type ImportOptions, type ImportResult } from "./result.ts";
import { TERRAFORM_FILE, TerraformReader } from "./terraform.ts";

const NEVER_SEARCHED = /^(\.git|\.terraform|node_modules)$/;
const MAX_DEPTH = 8;
const KINDS = "Terraform, Packer, a salt-ssh roster, ssh_config or CSV";

const isSshConfig = (text: string): boolean =>
  /^[ \t]*(Host|Match|Include)[ \t=]+[^\s:,;]/im.test(text) && !/^[ \t]*host:/m.test(text);
const isPackerJson = (text: string): boolean => /"provisioners"\s*:/.test(text);

/** A file that was named outright is read whatever it is called. */
async function readNamedFile(collector: Collector, path: string): Promise<void> {
  const name = posix.basename(path);
  if (TERRAFORM_FILE.test(name)) return new TerraformReader(collector, posix.dirname(path)).read(path);
  if (PACKER_FILE.test(name)) return readPackerFolder(collector, posix.dirname(path), path);
  const shown = collector.files.show(path);
  if (/\.(xlsx?|ods|numbers)$/i.test(name))
    throw new InvalidInputError(`${shown} is a spreadsheet. Save it as CSV (UTF-8) first`);
  const text = (await readText(collector.files, path)) ?? "";
  if (/\.[ct]sv$/i.test(name)) return readCsv(collector, path, text);
  if (/^\s*\{\s*"/.test(text) && (isPackerJson(text) || /"builders"/.test(text)))
    return readPackerJson(collector, path, parseJsonObject(text, shown));
  if (isSshConfig(text)) return readSshConfig(collector, path, text);
  if (hasHostsHeader(text) && !/^[^\s#,;]+:(\s|$)/m.test(text)) return readCsv(collector, path, text);
  if (/^[^\s#][^\n]*:(\s|$)/m.test(text)) return readRoster(collector, path, text);
  throw new InvalidInputError(`${shown} is not ${KINDS}`);
}

/** In a folder, only a file that is named or shaped like one of our kinds is read. */
async function readFoundFile(collector: Collector, path: string): Promise<void> {
  const name = posix.basename(path);
  const text = async (): Promise<string> => (await readText(collector.files, path)) ?? "";
  if (/(^|[._-])roster(\.(ya?ml|sls|conf))?$/i.test(name)) return readRoster(collector, path, await text());
  if (/(^|[._-])ssh[._-]?config$/i.test(name) || /\/\.?ssh\/config$/.test(path))
    return readSshConfig(collector, path, await text());
  if (/\.[ct]sv$/i.test(name) && hasHostsHeader(await text())) return readCsv(collector, path, await text());
  if (!name.endsWith(".json") || TERRAFORM_FILE.test(name) || PACKER_FILE.test(name)) return;
  const json = await text();
  if (isPackerJson(json) && json.includes("salt-masterless"))
    await readPackerJson(collector, path, parseJsonObject(json, collector.files.show(path)));
}

async function readFolder(collector: Collector, root: string): Promise<void> {
  const { files } = collector;
  const modules = new Set<string>();
  const queue = [{ folder: root, depth: 0 }];
  let foldersRead = 0;
  // One unreadable file in a large repository must not hold back the rest.
  const attempt = (path: string, read: Promise<void>): Promise<void> =>
    read.catch((error: unknown) => {
      if (!(error instanceof InvalidInputError)) throw error;
      collector.notice({ file: files.show(path) }, `Not imported: ${error.message}`);
    });
  for (const { folder, depth } of queue) {
    const names = (await files.list(folder)).filter((name) => !NEVER_SEARCHED.test(name));
    // What lies in a state or pillar tree is for the hosts, and not about them.
    const isTree = names.includes("top.sls") && folder !== root;
    if (names.some((name) => TERRAFORM_FILE.test(name)) && !modules.has(folder)) {
      const reader = new TerraformReader(collector, folder);
      await attempt(folder, reader.read());
      for (const module of reader.moduleFolders) modules.add(module);
    }
    if (names.some((name) => PACKER_FILE.test(name))) await attempt(folder, readPackerFolder(collector, folder));
    for (const path of isTree ? [] : names.map((name) => posix.join(folder, name))) {
      if (!(await files.stat(path))?.isFolder) await attempt(path, readFoundFile(collector, path));
      else if (depth < MAX_DEPTH) queue.push({ folder: path, depth: depth + 1 });
    }
    if (++foldersRead > IMPORT_LIMITS.folders)
      throw new InvalidInputError("An import searches at most 20,000 folders. Choose a smaller one");
  }
}

/** Reads a file, or everything of a known kind in a folder. It runs nothing and contacts nothing. */
export async function importFrom(files: ImportFiles, path: string, options: ImportOptions = {}): Promise<ImportResult> {
  const found = await files.stat(path);
  if (!found) throw new InvalidInputError(`${files.show(path)} does not exist`);
  const collector = new Collector(files, options);
  const names = found.isFolder ? await files.list(path) : [];
  const lone = names.length === 1 ? posix.join(path, names[0] ?? "") : path;
  await ((await files.stat(lone))?.isFolder ? readFolder(collector, path) : readNamedFile(collector, lone));

  const result = collector.result();
  if (result.configurations.length + result.hosts.length > 0) return result;
  const reasons = result.notices
    .slice(0, 20)
    .map(({ file, line, message }) => `\n${file}${line ? `, line ${line}` : ""}: ${message}`);
  throw new InvalidInputError(
    `Found no salt-masterless provisioner and no host. An import reads ${KINDS}${reasons.join("")}`,
  );
}
