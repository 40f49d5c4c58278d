import { parseCustomState } from "../arguments/custom-state.ts";
import { rootsOf } from "../arguments/minion-config.ts";
import { parseSaltCallArgs, type SaltCallArgs } from "../arguments/salt-call-args.ts";
import { parseMapping } from "../arguments/salt-yaml.ts";
import type { Arguments } from "../arguments/schema.ts";
import { quoteAll } from "../arguments/words.ts";
import { InvalidInputError } from "../errors.ts";
import type { RunOptions } from "../run/request.ts";

export interface SaltCommand extends SaltCallArgs {
  dryRun: boolean;
  /** The words after `salt-call`, but for the roots, which the host may point at a private copy. */
  words: string[];
  /** Whether the root goes on the command line. It does unless the minion config sets it. */
  passFileRoot: boolean;
  passPillarRoot: boolean;
}

/** Whether a run only tries its states. `test=True` among the arguments makes it so. */
export function isDryRun(args: Arguments, options: RunOptions = {}): boolean {
  return buildSaltCommand(args, options).dryRun;
}

function functionWords(sls: string, stateId?: string): string[] {
  // Salt reads each argument as YAML, which would turn a name such as 1.10 or "no" into another value.
  const asText = (name: string): string =>
    /^[a-z_][\w.,-]*$/i.test(name) && !/^(yes|no|on|off|true|false|null|none)$/i.test(name)
      ? name
      : JSON.stringify(name);
  if (stateId !== undefined) return ["state.sls_id", asText(stateId), asText(sls || "*")];
  return sls ? ["state.sls", asText(sls)] : ["state.highstate"];
}

export function buildSaltCommand(args: Arguments, options: RunOptions = {}): SaltCommand {
  const extra = parseSaltCallArgs(args.salt_call_args, args.cmd_args);
  if (options.mode === "dry-run" && extra.test === false) {
    throw new InvalidInputError([
      { argument: "salt_call_args", message: "test=False would make this dry run a real one" },
    ]);
  }
  const minionConfig = parseMapping(args.minion_config ?? "");
  const dryRun =
    options.mode === "dry-run" || ((extra.test ?? minionConfig.test) === true && options.mode !== "install");
  const minionId = args.minion_id ?? extra.minionId;
  const test = dryRun ? ["test=True"] : extra.test === false ? ["test=False"] : [];
  return {
    ...extra,
    dryRun,
    words: [
      "--local",
      "--retcode-passthrough",
      ...(extra.words.some((word) => /^--no-colou?r$/.test(word)) ? [] : ["--force-color"]),
      `--log-level=${extra.logLevel ?? args.log_level}`,
      "--log-file-level=quiet",
      ...(minionId ? [`--id=${minionId}`] : []),
      ...functionWords(parseCustomState(args.custom_state ?? "").join(","), options.stateId),
      ...test,
      ...extra.words,
    ],
    passFileRoot: !rootsOf(minionConfig, "file_roots"),
    passPillarRoot: !rootsOf(minionConfig, "pillar_roots"),
  };
}

/** The command that a run starts, less the options that name the run's own private folder. */
export function previewCommand(args: Arguments, options: RunOptions & { user?: string } = {}): string {
  const command = buildSaltCommand(args, options);
  return quoteAll([
    ...(args.disable_sudo || options.user === "root" ? [] : ["sudo"]),
    args.salt_bin_dir ? `${args.salt_bin_dir}/salt-call` : "salt-call",
    ...(command.configDir ? [`--config-dir=${command.configDir}`] : []),
    ...(command.passFileRoot ? [`--file-root=${args.remote_state_tree}`] : []),
    ...(command.passPillarRoot ? [`--pillar-root=${args.remote_pillar_roots}`] : []),
    ...command.words,
  ]);
}
