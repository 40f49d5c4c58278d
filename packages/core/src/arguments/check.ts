import { InvalidInputError, type Problem } from "../errors.ts";
import { isObject } from "../json.ts";
import { rootsOf, type RootsKey } from "./minion-config.ts";
import { isWithin } from "./remote-path.ts";
import { parseSaltCallArgs } from "./salt-call-args.ts";
import { parseMapping } from "./salt-yaml.ts";
import { type Arguments, argumentsSchema } from "./schema.ts";
import { type Checked, problemsOf, withoutUnset } from "./validate.ts";

const ALTERNATIVES = [
  ["minion_config", "minion_config_file"],
  ["grains", "grains_file"],
  ["bootstrap_script", "bootstrap_script_file"],
] as const;

function requireReachable(minionConfig: string, key: RootsKey, argument: string, upload: string): void {
  const roots = rootsOf(parseMapping(minionConfig), key);
  const folders = Object.values(roots ?? {}).flat();
  if (!roots || folders.some((folder) => isWithin(folder, upload))) return;
  throw new InvalidInputError(
    `its ${key} (${folders.join(", ")}) would miss the upload in ${upload}. ` +
      `Set ${argument} to ${folders[0] ?? "one of them"}, or add ${upload} to ${key}`,
  );
}

/** Rules that span arguments. Each looks only at arguments that are valid by themselves. */
function conflictsIn(args: Partial<Arguments>): Problem[] {
  const problems: Problem[] = [];
  const check = (argument: string, rule: () => unknown): void => {
    try {
      rule();
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      problems.push({ argument, message: error.message });
    }
  };
  for (const [inline, file] of ALTERNATIVES) {
    if (args[inline] && args[file]) problems.push({ argument: inline, message: `can't be set together with ${file}` });
  }
  const { remote_state_tree: states, remote_pillar_roots: pillar, temp_config_dir: temp, minion_config: config } = args;
  if (states && pillar && (isWithin(states, pillar) || isWithin(pillar, states))) {
    problems.push({
      argument: "remote_pillar_roots",
      message: "and remote_state_tree must not lie inside one another",
    });
  }
  if (temp && [states, pillar].some((tree) => tree && isWithin(temp, tree))) {
    problems.push({ argument: "temp_config_dir", message: "must not lie inside the state tree or the pillar" });
  }
  if (config && states)
    check("minion_config", () => requireReachable(config, "file_roots", "remote_state_tree", states));
  if (config && pillar && args.local_pillar_roots?.length) {
    check("minion_config", () => requireReachable(config, "pillar_roots", "remote_pillar_roots", pillar));
  }
  check("cmd_args", () => parseSaltCallArgs(args.salt_call_args, args.cmd_args));
  return problems;
}

function validPartOf(input: unknown): Partial<Arguments> {
  const given = isObject(input) ? input : {};
  return Object.fromEntries(
    Object.entries(argumentsSchema.shape).map(([name, field]) => [name, field.safeParse(given[name]).data]),
  );
}

/** Fills in the defaults, or reports every problem at once. */
export function checkArguments(input: unknown): Checked<Arguments> {
  const given = withoutUnset(input);
  const parsed = argumentsSchema.safeParse(given);
  const problems = [
    ...(parsed.error ? problemsOf(parsed.error) : []),
    ...conflictsIn(parsed.data ?? validPartOf(given)),
  ];
  return parsed.success && problems.length === 0 ? { ok: true, value: parsed.data } : { ok: false, problems };
}
