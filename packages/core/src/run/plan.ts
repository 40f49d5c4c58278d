import { parseBootstrapArgs } from "../arguments/bootstrap-args.ts";
import { parseCustomState } from "../arguments/custom-state.ts";
import { SYSTEM_PATHS } from "../arguments/remote-path.ts";
import { formatMapping, parseMapping } from "../arguments/salt-yaml.ts";
import { type Arguments, LOCAL_FILE_ARGUMENTS } from "../arguments/schema.ts";
import { quote, quoteAll } from "../arguments/words.ts";
import type { Bundle } from "../bundles/bundle.ts";
import { bundleFromFiles, digestOf, mergeLayers } from "../bundles/compose.ts";
import { findRoots, hasTopFile, listSlsNames } from "../bundles/layout.ts";
import type { PackedPart } from "../bundles/pack.ts";
import { InvalidInputError } from "../errors.ts";
import { type HostRequest, readScript } from "../host/program.ts";
import { isObject, type JsonObject, mergeMappings } from "../json.ts";
import { buildSaltCommand } from "../salt/command.ts";
import type { RunRequest } from "./request.ts";

/** Everything that a run will send, worked out before it connects. */
export interface RunPlan {
  mode: "apply" | "dry-run" | "install";
  trees: { states?: Bundle; pillar?: Bundle };
  extraFiles: PackedPart[];
  hasAfter: boolean;
  /** Data that the user gave, in which to look for secrets. */
  givenData: JsonObject[];
  hostRequest: HostRequest;
}

const STATES_OFFERED = 20;

function invalid(argument: string, message: string): InvalidInputError {
  return new InvalidInputError([{ argument, message }]);
}

async function openSource({ openBundle }: RunRequest, argument: string, source: string): Promise<Bundle> {
  try {
    return await openBundle(
      source,
      argument === "local_state_tree" ? "states" : argument === "local_pillar_roots" ? "pillar" : "files",
    );
  } catch (error) {
    throw error instanceof InvalidInputError ? invalid(argument, error.message) : error;
  }
}

async function openTree(
  request: RunRequest,
  argument: "local_state_tree" | "local_pillar_roots",
): Promise<Bundle | undefined> {
  const layers = [];
  for (const { source, mount } of request.arguments[argument]) {
    const bundle = await openSource(request, argument, source);
    if (bundle.isFile) throw invalid(argument, `${source} is a file, and must be a folder or an archive`);
    layers.push({ bundle, mount });
  }
  return layers.length > 0 ? mergeLayers(layers) : undefined;
}

function requireSomethingToApply(states: Bundle, args: Arguments, minionConfig: JsonObject): void {
  const saltDecides = ["file_roots", "state_top", "fileserver_backend", "master_tops"].some(
    (key) => key in minionConfig,
  );
  if (saltDecides || hasTopFile(states) || parseCustomState(args.custom_state ?? "").length > 0) return;
  const roots = findRoots(states);
  if (roots.states && hasTopFile(states, roots.states)) {
    const pillar = roots.pillar ? `, and local_pillar_roots at ${roots.pillar}/` : "";
    throw invalid("local_state_tree", `has its top.sls in ${roots.states}/. Point it at that folder${pillar}`);
  }
  const names = listSlsNames(states);
  if (names.length === 0) throw invalid("local_state_tree", "holds no .sls files");
  const offered = names.slice(0, STATES_OFFERED).join(", ") + (names.length > STATES_OFFERED ? ", …" : "");
  throw invalid(
    "custom_state",
    `is needed, because the tree has no top.sls. Which states should be applied? It has ${offered}`,
  );
}

async function planFiles(request: RunRequest): Promise<{ parts: PackedPart[]; steps: string }> {
  const parts: PackedPart[] = [];
  let steps = "";
  for (const [index, { source, content = "", destination }] of request.arguments.files.entries()) {
    const bundle = source
      ? await openSource(request, `files.${index}.source`, source)
      : { ...bundleFromFiles({ content }), isFile: true };
    if (bundle.files.length + bundle.emptyFolders.length === 0)
      throw invalid(`files.${index}.source`, "is an empty folder");
    parts.push({ bundle, prefix: `files/${index}/` });
    // The step runs in the login user's home.
    const words = [String(index), destination.replace(/^~(\/|$)/, "./").replace(/^-/, "./-")];
    steps += `place_upload ${quoteAll(bundle.isFile ? [...words, bundle.files[0]?.path ?? ""] : words)}\n`;
  }
  return { parts, steps };
}

/** The commands share one shell, as Terraform's did, and the first that fails ends it. */
function commandScript(commands: readonly string[]): string {
  if (commands.length === 0) return "";
  const steps = commands.map((command) => {
    const text = command.replaceAll("\r\n", "\n");
    return `printf '\\033[1m$ %s\\033[0m\\n' ${quote(text.trim())}\neval ${quote(text)}\n`;
  });
  return `{\nset -e\n${steps.join("")}} </dev/null\n`;
}

export async function planRun(request: RunRequest): Promise<RunPlan> {
  const args = request.arguments;
  if (!/^\w[\w-]{0,99}$/.test(request.id))
    throw new InvalidInputError("A run's id is made of letters, digits, - and _");
  for (const argument of LOCAL_FILE_ARGUMENTS) {
    if (args[argument]) throw invalid(argument, "names a local file, which only apply can read");
  }
  const command = buildSaltCommand(args, request);
  const mode = command.dryRun ? "dry-run" : (request.mode ?? "apply");
  const bootstrap = parseBootstrapArgs(args.bootstrap_args);
  const minionConfig = parseMapping(args.minion_config ?? "");
  const grains = args.grains ?? {};
  const pillar = mergeMappings(command.pillar ?? {}, request.pillar ?? {});
  const configGrains = isObject(minionConfig.grains) ? minionConfig.grains : {};
  const privateGrains = request.privateGrains ?? {};

  const trees =
    mode === "install"
      ? {}
      : { states: await openTree(request, "local_state_tree"), pillar: await openTree(request, "local_pillar_roots") };
  if (trees.states) requireSomethingToApply(trees.states, args, minionConfig);
  const isReal = mode === "apply";
  const files = isReal ? await planFiles(request) : { parts: [], steps: "" };

  return {
    mode,
    trees,
    extraFiles: files.parts,
    hasAfter: isReal && args.after.length > 0,
    givenData: [minionConfig, grains, privateGrains, pillar],
    hostRequest: {
      operation: "run",
      run_id: request.id,
      mode,
      system_paths: SYSTEM_PATHS.join(" "),
      temp_dir: args.temp_config_dir,
      states_destination: args.remote_state_tree,
      states_digest: trees.states && digestOf(trees.states),
      pillar_destination: args.remote_pillar_roots,
      pillar_digest: trees.pillar && digestOf(trees.pillar),
      keep_pillar: args.keep_pillar,
      config_dir: command.configDir,
      minion_config: args.minion_config,
      grains: request.grainsText ?? (args.grains && formatMapping(grains)),
      private_config:
        Object.keys(privateGrains).length > 0 &&
        formatMapping({ grains: [grains, configGrains, privateGrains].reduce(mergeMappings) }),
      salt_bin_dir: args.salt_bin_dir,
      salt_words: quoteAll(command.words),
      pass_file_root: command.passFileRoot,
      pass_pillar_root: command.passPillarRoot,
      executor: readScript("executor.py"),
      executor_settings: JSON.stringify({ runId: request.id, dryRun: command.dryRun, pillar }),
      skip_bootstrap: args.skip_bootstrap,
      bootstrap_options: quoteAll(bootstrap.options),
      bootstrap_install: quoteAll(bootstrap.install),
      pinned_version: bootstrap.pinnedVersion,
      names_master: bootstrap.namesMaster || "master" in minionConfig,
      file_steps: files.steps,
      before_script: isReal && commandScript(args.before),
      after_script: isReal && commandScript(args.after),
    },
  };
}
