import * as z from "zod";
import { parseBootstrapArgs } from "./bootstrap-args.ts";
import { parseCustomState } from "./custom-state.ts";
import { isSystemPath, normalizeRemotePath } from "./remote-path.ts";
import { LOG_LEVELS, parseSaltCallArgs } from "./salt-call-args.ts";
import { parseMapping } from "./salt-yaml.ts";
import { flag, namedFields, parsesWith, text } from "./validate.ts";

export const OFFICIAL_BOOTSTRAP_URL =
  "https://github.com/saltstack/salt-bootstrap/releases/latest/download/bootstrap-salt.sh";

const path = text.min(1, "must not be empty").max(4096, "is too long for a path");
const oneLinePath = path.regex(/^[^\p{Cc}]*$/u, "must not contain control characters");
const staysInside = (value: string): boolean => !value.split("/").includes("..");

const remotePath = oneLinePath
  .overwrite(normalizeRemotePath)
  .startsWith("/", "must be an absolute path on the host")
  .refine(staysInside, "must not contain ..");

const remoteRoot = remotePath.regex(/^[^*?[]*$/, "must not contain *, ? or [, which Salt reads as a pattern");

const remoteTree = remoteRoot.refine((value) => !isSystemPath(value), {
  error: (issue) => `${String(issue.input)} is a system folder. Choose a folder of its own, such as /srv/salt`,
});

const layer = namedFields({
  source: path,
  mount: text
    .overwrite((value) => normalizeRemotePath(value).replace(/^\//, ""))
    .refine(staysInside, "must be a folder inside the tree, without ..")
    .default(""),
});

const layers = z.preprocess(
  (value) => {
    const list: unknown = typeof value === "string" ? [value] : value;
    return Array.isArray(list)
      ? list.map((item: unknown) => (typeof item === "string" ? { source: item } : item))
      : list;
  },
  z
    .array(layer, {
      error: (issue) => (issue.input === undefined ? "is required" : "must be a folder, or a list of {source, mount}"),
    })
    .max(100, "takes at most 100 layers"),
);

const extraFile = namedFields({ source: path.optional(), content: text.optional(), destination: oneLinePath }).refine(
  ({ source, content }) => (source === undefined) !== (content === undefined),
  "needs either source or content",
);

const commands = z.preprocess(
  (value) => (typeof value === "string" ? [value] : value),
  z.array(text, { error: "must be a list of shell commands" }).max(1000, "takes at most 1,000 commands"),
);

/** The form, the YAML file, the API and the reference page all come from this schema. */
export const argumentsSchema = namedFields({
  local_state_tree: layers
    .refine((list) => list.length > 0, "is required")
    .describe("The states to apply: one tree, or an ordered list of layers in which the first wins."),
  local_pillar_roots: layers.default([]).describe("The pillar: one tree, or an ordered list of layers."),
  remote_state_tree: remoteTree.default("/srv/salt").describe("Where the states go on the host."),
  remote_pillar_roots: remoteTree.default("/srv/pillar").describe("Where the pillar goes on the host."),
  temp_config_dir: remoteRoot
    .default("/tmp/salt")
    .describe("Where an upload is staged, in a private folder with a random name."),
  minion_config_file: path.optional().describe("The path of a minion config. Only for `apply`."),
  minion_config: text
    .superRefine(parsesWith(parseMapping))
    .optional()
    .describe(
      "The text of a minion config. It goes to `/etc/salt/minion`, and the remote paths fill in roots that it leaves out.",
    ),
  grains_file: path.optional().describe("The path of a grains file. Only for `apply`."),
  grains: z
    .record(z.string(), z.json(), { error: "must be a mapping of grains" })
    .optional()
    .describe("Grains, as a mapping. They go to `/etc/salt/grains`."),
  minion_id: text
    .trim()
    .regex(/^[^\s/\p{Cc}]{1,255}$/u, "must be one word, without a slash")
    .optional()
    .describe("The id that top files match. By default, the host's own."),
  custom_state: text
    .superRefine(parsesWith(parseCustomState))
    .optional()
    .describe("SLS names to apply, with commas between. By default, `top.sls` decides."),
  keep_pillar: flag.default(true).describe("Leave the pillar on the host, private, for its own `salt-call` runs."),
  skip_bootstrap: flag.default(false).describe("Never install Salt. Otherwise it is installed when it is missing."),
  bootstrap_args: text
    .superRefine(parsesWith(parseBootstrapArgs))
    .optional()
    .describe(
      "Arguments for the bootstrap script. With a version, as in `stable 3006`, any other version stops the run.",
    ),
  bootstrap_url: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .default(OFFICIAL_BOOTSTRAP_URL)
    .describe("Where the bootstrap script is downloaded from. Its checksum must be beside it, with `.sha256` added."),
  bootstrap_script_file: path.optional().describe("The path of a bootstrap script. Only for `apply`."),
  bootstrap_script: text
    .startsWith("#!", "must be a shell script that starts with #!")
    .optional()
    .describe("The text of a bootstrap script, used in place of a download."),
  disable_sudo: flag.default(false).describe("Run Salt as the login user. Root never needs sudo."),
  no_exit_on_failure: flag
    .default(false)
    .describe("Exit with 0 when Salt fails. The run still shows as failed, and other exit codes stay."),
  log_level: z
    .enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(", ")}` })
    .default("info")
    .describe("How much of Salt's log to show. Progress and the report show at every level."),
  salt_call_args: text
    .superRefine(parsesWith(parseSaltCallArgs))
    .optional()
    .describe("Further words for `salt-call`, split as a shell would and never evaluated."),
  cmd_args: text
    .superRefine(parsesWith(parseSaltCallArgs))
    .optional()
    .describe("More words for `salt-call`, after those of `salt_call_args`."),
  salt_bin_dir: remotePath.optional().describe("The folder of `salt-call`. By default it is found."),
  files: z
    .array(extraFile, { error: "must be a list of {source, destination}" })
    .max(1000, "takes at most 1,000 entries")
    .default([])
    .describe("Extra uploads, as the login user: a `source` or `content`, and a `destination`."),
  before: commands
    .default([])
    .describe("Shell commands to run as the login user, after `files` and before Salt is installed."),
  after: commands.default([]).describe("Shell commands to run as the login user once Salt has succeeded."),
});

export type ArgumentsInput = z.input<typeof argumentsSchema>;
/** Plain JSON, which parses to itself. A `source` is a path for `apply`, and names a bundle in the console. */
export type Arguments = z.output<typeof argumentsSchema>;
export type Layer = Arguments["local_state_tree"][number];

/** These name files on the controller, so the console must refuse them. */
export const LOCAL_FILE_ARGUMENTS = ["minion_config_file", "grains_file", "bootstrap_script_file"] as const;
