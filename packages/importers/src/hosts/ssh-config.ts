import { userInfo } from "node:os";
import { posix } from "node:path";
import { InvalidInputError, type JsonObject, messageOf } from "@salt/core";
import SSHConfig, { type Directive, type Line, LineType } from "ssh-config";
import type { Collector } from "../collector.ts";
import { readText, resolveIn } from "../files.ts";
import { IMPORT_LIMITS, type Origin } from "../result.ts";
import { jumpOfCommand, parseAddress } from "./address.ts";

const USED = /^(host|match|hostname|user|port|identityfile|certificatefile|proxyjump|proxycommand|connecttimeout)$/i;
const MAX_INCLUDE_DEPTH = 16;

type SourceLine = Origin & { text: string };
type Settings = Record<string, string | string[] | undefined>;

async function expandIncludes(
  collector: Collector,
  path: string,
  text: string,
  folder: string,
  into: SourceLine[],
  depth = 0,
): Promise<void> {
  const { files } = collector;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const origin = { file: files.show(path), line: index + 1 };
    if (into.length > IMPORT_LIMITS.hosts * 20 || depth > MAX_INCLUDE_DEPTH)
      throw new InvalidInputError(`${origin.file} includes itself, or has too many lines`);
    const included = /^\s*include[\s=]+(.*)/i.exec(line)?.[1];
    into.push({ ...origin, text: included ? "" : line });
    for (const pattern of included?.match(/"[^"]*"|\S+/g) ?? []) {
      const wanted = resolveIn(files, folder, pattern.replaceAll('"', ""));
      const parent = posix.dirname(wanted);
      const names = (await files.stat(parent))?.isFolder ? await files.list(parent) : [];
      const matching = names
        .filter((name) => posix.matchesGlob(name, posix.basename(wanted)))
        .map((name) => posix.join(parent, name));
      if (matching.length === 0) collector.notice(origin, `Include ${pattern} is not among these files`);
      for (const other of matching)
        await expandIncludes(collector, other, (await readText(files, other)) ?? "", folder, into, depth + 1);
    }
  }
}

/** Leaves only what we use. The library would run a `Match exec`, and look names up for `CanonicalizeHostname`. */
function usableLines(collector: Collector, lines: readonly SourceLine[]): SourceLine[] {
  const named = new Set<string>();
  let isSkipping = false;
  return lines.filter((line) => {
    const keyword = /^\s*([a-z\d]+)/i.exec(line.text)?.[1];
    if (!keyword) return false;
    if (/^(host|match)$/i.test(keyword)) {
      isSkipping = /^match$/i.test(keyword) && /\b(exec|localuser|canonical|localnetwork|tagged)\b/i.test(line.text);
      if (isSkipping)
        collector.notice(line, "This Match depends on the machine that runs ssh, so its settings are left out");
    }
    if (isSkipping || USED.test(keyword)) return !isSkipping;
    if (!named.has(keyword.toLowerCase())) collector.notice(line, `${keyword} is not carried over, here or further on`);
    named.add(keyword.toLowerCase());
    return false;
  });
}

function patternsOf(line: Line): string[] {
  const isHost = line.type === LineType.DIRECTIVE && /^host$/i.test(line.param);
  return isHost
    ? [(line as Directive).value].flat().map((value) => (typeof value === "string" ? value : value.val))
    : [];
}

const isAlias = (pattern: string): boolean => !/[*?!]/.test(pattern);

/** Gives each name only the sections that can concern it, so that time grows with the hosts and not their square. */
function indexSections(config: SSHConfig): (alias: string) => Settings {
  const general: number[] = [];
  const byAlias = new Map<string, number[]>();
  for (const [index, line] of config.entries()) {
    const patterns = patternsOf(line);
    if (patterns.length === 0 || !patterns.every(isAlias)) general.push(index);
    else for (const alias of patterns) byAlias.set(alias, [...(byAlias.get(alias) ?? []), index]);
  }
  return (alias) => {
    const relevant = new SSHConfig();
    for (const index of [...general, ...(byAlias.get(alias) ?? [])].sort((a, b) => a - b))
      relevant.push(config[index] as Line);
    return relevant.compute(alias, { ignoreCase: true, matchExec: false });
  };
}

const first = (value: Settings[string]): string | undefined => [value].flat()[0];

export async function readSshConfig(collector: Collector, path: string, text: string): Promise<void> {
  const folder = posix.dirname(path);
  const expanded: SourceLine[] = [];
  await expandIncludes(collector, path, text, folder, expanded);
  const lines = usableLines(collector, expanded);
  let config: SSHConfig;
  try {
    config = SSHConfig.parse(lines.map((line) => `${line.text.trim()}\n`).join(""));
  } catch (error) {
    throw new InvalidInputError(`${collector.files.show(path)} is not a valid ssh_config: ${messageOf(error)}`, {
      cause: error,
    });
  }
  const settingsOf = indexSections(config);
  // ssh takes the local user's name, which only the command line can know.
  const localUser = collector.files.home ? userInfo().username : undefined;

  const loginOf = async (target: string, origin: Origin): Promise<{ login: JsonObject; jump?: string }> => {
    const given = parseAddress(target);
    const settings = settingsOf(given.host);
    const host = first(settings.hostname)?.replaceAll("%h", given.host) ?? given.host;
    const user = given.user ?? first(settings.user) ?? localUser ?? null;
    if (!user) collector.notice(origin, `${given.host} has no User, so it gets root`);
    const read = (name: Settings[string]): Promise<string | null> =>
      collector.readKey(
        origin,
        folder,
        first(name)
          ?.replaceAll("%d", "~")
          .replaceAll("%h", host)
          .replaceAll("%r", user ?? "root"),
      );
    if ((settings.identityfile?.length ?? 0) > 1)
      collector.notice(origin, `${given.host} has several IdentityFile lines, and gets the first`);
    const [jump, command] = [first(settings.proxyjump), first(settings.proxycommand)].map((value) =>
      value === "none" ? undefined : value,
    );
    return {
      login: {
        host,
        port: given.port ?? first(settings.port) ?? 22,
        user: user ?? "root",
        private_key: await read(settings.identityfile),
        certificate: await read(settings.certificatefile),
      },
      jump: jump ?? (command && (jumpOfCommand(command) ?? ",")),
    };
  };

  const origins = lines.filter((line) => /^\s*host[\s=]/i.test(line.text));
  const seen = new Set<string>();
  for (const [index, patterns] of Array.from(config, patternsOf)
    .filter((found) => found.length > 0)
    .entries()) {
    const { file = path, line } = origins[index] ?? {};
    for (const alias of patterns.filter((pattern) => isAlias(pattern) && !seen.has(pattern))) {
      seen.add(alias);
      const { login, jump } = await loginOf(alias, { file, line });
      // A "Host *" that names the bastion also covers the bastion itself.
      const bastion =
        jump && !jump.includes(",") && parseAddress(jump).host !== alias
          ? await loginOf(jump, { file, line })
          : undefined;
      if (jump?.includes(",") || (bastion?.jump && bastion.jump !== jump)) {
        collector.notice(
          { file, line },
          `${alias} is left out, because it is reached through a command or through more than one jump host`,
        );
        continue;
      }
      const bastionLogin = Object.entries(bastion?.login ?? {}).map(
        ([name, value]) => [`bastion_${name}`, value] as const,
      );
      const connection = {
        ...login,
        timeout: first(settingsOf(alias).connecttimeout)?.replace(/^0$/, "") ?? null,
        ...Object.fromEntries(bastionLogin),
      };
      collector.addHost({ file, line, name: alias, connection, tags: [], questions: [] });
    }
  }
}
