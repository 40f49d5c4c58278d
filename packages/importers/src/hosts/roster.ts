import { posix } from "node:path";
import { InvalidInputError, isObject, type Json, type JsonObject, mergeMappings, SALT_YAML } from "@salt/core";
import { type Document, isMap, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { Collector } from "../collector.ts";
import type { Origin } from "../result.ts";
import { jumpOfCommand, parseAddress } from "./address.ts";

const JINJA = /\{[{%#]/;
/** Their values are text, however they look. */
const TEXT_KEYS = new Set<unknown>(["passwd", "priv_passwd", "user", "host"]);

/** Blanks each entry that Jinja has a hand in, since only Salt could say what it becomes. Line numbers stay. */
function withoutJinja(text: string, file: string, collector: Collector): string {
  const lines = text.replaceAll(/\{#[^]*?#\}/g, (comment) => comment.replaceAll(/[^\n]/g, "")).split("\n");
  const entries: number[][] = [[]];
  const touched = new Set<number>();
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const isStatement = /^\s*\{%/.test(line);
    if (/^[^\s#]/.test(line) && !isStatement) entries.push([]);
    // A statement at the margin stands between entries, unless the entry goes on after it.
    const isInside =
      !isStatement ||
      /^\s/.test(lines.slice(index + 1, index + 20).find((next) => next.trim() && !JINJA.test(next)) ?? "");
    if (JINJA.test(line) && !/^\s*#/.test(line))
      collector.notice(
        { file, line: index + 1 },
        "Jinja is not evaluated, so a host that depends on this line is left out",
      );
    if (isInside && line.trim() && !/^\s*#/.test(line) && (depth > 0 || JINJA.test(line)))
      touched.add(entries.length - 1);
    depth +=
      (line.match(/\{%-?\s*(if|for|macro|load_\w+)\b/g)?.length ?? 0) - (line.match(/\{%-?\s*end/g)?.length ?? 0);
    if (isStatement) lines[index] = "";
    entries.at(-1)?.push(index);
  }
  for (const index of [...touched].flatMap((entry) => entries[entry] ?? [])) lines[index] = "";
  return lines.join("\n");
}

function keepTextAsTyped(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "grains") return visit.SKIP;
      if (isScalar(key) && TEXT_KEYS.has(key.value) && isScalar(value) && value.value !== null)
        value.value = value.source;
      return undefined;
    },
  });
}

function bastionOf(options: Json | undefined, unused: (what: string) => void): JsonObject {
  let jump: string | undefined;
  for (const option of [options].flat().filter((item) => typeof item === "string")) {
    const [, name = "", value = ""] = /^(\w+)[= ]\s*["']?(.*?)["']?$/.exec(option) ?? [];
    const found =
      /^proxyjump$/i.test(name) && !value.includes(",")
        ? value
        : /^proxycommand$/i.test(name)
          ? jumpOfCommand(value)
          : undefined;
    if (found === undefined) unused(`ssh_options ${name}`);
    jump ??= found;
  }
  if (!jump) return {};
  const { host, port, user } = parseAddress(jump);
  return { bastion_host: host, bastion_port: port ?? 22, bastion_user: user };
}

export async function readRoster(collector: Collector, path: string, text: string): Promise<void> {
  const file = collector.files.show(path);
  const lineCounter = new LineCounter();
  // The library compares every key with every other, which thousands of hosts can't afford. The collector finds repeats.
  const document = parseDocument(withoutJinja(text, file, collector), { ...SALT_YAML, lineCounter, uniqueKeys: false });
  if (document.errors[0])
    throw new InvalidInputError(`${file} is not valid YAML: ${document.errors[0].message.split(/:?\n/)[0]}`);
  if (document.contents === null) return;
  if (!isMap(document.contents))
    throw new InvalidInputError(`${file} must map each minion id to its host, as a roster does`);
  keepTextAsTyped(document);
  collector.notice(
    { file },
    "Unlike with salt-ssh, each host gets the whole pillar layer, and not only its own rendered part. Limit a layer that holds another host's secrets to those hosts",
  );

  for (const { key, value } of document.contents.items) {
    if (!isScalar(key)) continue;
    const id = key.source;
    const originOf = (name?: string): Origin => {
      const node =
        (isMap(value) && value.items.find((pair) => isScalar(pair.key) && pair.key.value === name)?.key) || key;
      return { file, line: lineCounter.linePos(node.range[0]).line };
    };
    const entry = (value?.toJS(document, { maxAliasCount: 100_000 }) ?? null) as Json;
    const { host, user, port, passwd, priv, priv_passwd, timeout, sudo, ssh_options, minion_opts, grains, ...rest } =
      isObject(entry) ? entry : { host: entry };
    if (typeof host !== "string") {
      collector.notice(originOf(), `${id} is left out, because it has no host`);
      continue;
    }
    const { grains: optionGrains, ...otherOptions } = isObject(minion_opts) ? minion_opts : {};
    const unused = (key: string, what = key): void =>
      collector.notice(originOf(key), `${what} of ${id} is not carried over`);
    // We open a terminal by ourselves when sudo wants one.
    for (const name of Object.keys(rest).filter((other) => other !== "tty")) unused(name);
    for (const name of Object.keys(otherOptions)) unused("minion_opts", `minion_opts.${name}`);

    const address = parseAddress(host);
    const login = user ?? address.user ?? "root";
    if (login !== "root" && sudo !== true)
      collector.notice(originOf(), `${id} used no sudo. To keep it so, set disable_sudo in its configuration`);
    if (priv === "agent-forwarding") unused("priv", "The agent's key");
    const allGrains = [grains, optionGrains].filter(isObject).reduce(mergeMappings, {});
    collector.addHost({
      ...originOf(),
      name: id,
      minionId: id,
      tags: [],
      grains: Object.keys(allGrains).length > 0 ? allGrains : undefined,
      questions: [],
      connection: {
        host: address.host,
        port: port ?? address.port,
        user: login,
        password: passwd ?? null,
        private_key:
          priv === "agent-forwarding" ? null : await collector.readKey(originOf("priv"), posix.dirname(path), priv),
        passphrase: priv_passwd ?? null,
        timeout: timeout ?? null,
        ...bastionOf(ssh_options, (what) => unused("ssh_options", what)),
      },
    });
  }
}
