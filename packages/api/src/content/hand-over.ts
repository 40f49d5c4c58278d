import { type Arguments, formatMapping, parseMapping, parseSaltCallArgs, quoteAll, splitWords } from "@salt/core";
import type { VersionContent } from "@salt/runner";

/** The settings of a minion config that say how to read a tree. Others, such as ext_pillar, can hold a pillar or a password. */
const LAYOUT_SETTINGS = new Set([
  "file_client",
  "file_roots",
  "pillar_roots",
  "saltenv",
  "pillarenv",
  "pillarenv_from_saltenv",
  "env_order",
  "state_top",
  "state_top_saltenv",
  "top_file_merging_strategy",
  "default_top",
  "renderer",
  "failhard",
  "pillar_source_merging_strategy",
  "pillar_merge_lists",
  "state_auto_order",
  "state_aggregate",
  "state_output",
  "jinja_env",
  "jinja_sls_env",
  "use_superseded",
  "features",
  "providers",
]);

export interface HandedOver {
  content: VersionContent;
  /** Says, without their values, which parts were kept back. */
  withheld: string[];
}

function withoutPillar(args: Arguments, withheld: string[]): Arguments {
  const words = (name: "salt_call_args" | "cmd_args"): string | undefined => {
    if (!parseSaltCallArgs(args[name]).pillar) return args[name];
    withheld.push(`pillar= in ${name}`);
    return quoteAll(splitWords(args[name] ?? "").filter((word) => !word.startsWith("pillar="))) || undefined;
  };
  const settings = Object.entries(parseMapping(args.minion_config ?? ""));
  const layout = settings.filter(([key]) => LAYOUT_SETTINGS.has(key));
  withheld.push(...settings.flatMap(([key]) => (LAYOUT_SETTINGS.has(key) ? [] : `${key} in the minion config`)));
  if (args.local_pillar_roots.length > 0) withheld.push("the pillar tree");
  return {
    ...args,
    local_pillar_roots: [],
    minion_config: layout.length > 0 ? formatMapping(Object.fromEntries(layout)) : undefined,
    salt_call_args: words("salt_call_args"),
    cmd_args: words("cmd_args"),
  };
}

/** What may leave a team, by sharing or by export. Secrets, and layers for particular hosts, never do. */
export function handOver(content: VersionContent, includePillar: boolean): HandedOver {
  const withheld = content.secrets.map(({ kind, key }) => `the secret ${kind} value ${key}`);
  if (content.scopedPillar.length > 0) withheld.push("pillar layers for particular hosts");
  if (!includePillar && Object.keys(content.pillar).length > 0) withheld.push("the pillar values");
  const args = includePillar ? content.arguments : withoutPillar(content.arguments, withheld);
  const mirror = new URL(args.bootstrap_url);
  if (mirror.username || mirror.password) withheld.push("the login in bootstrap_url");
  Object.assign(mirror, { username: "", password: "" });
  return {
    content: {
      arguments: { ...args, bootstrap_url: mirror.href },
      pillar: includePillar ? content.pillar : {},
      secrets: [],
      scopedPillar: [],
    },
    withheld,
  };
}
