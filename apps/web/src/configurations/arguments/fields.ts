import { type Arguments, argumentsSchema, type Json, type LOCAL_FILE_ARGUMENTS } from "@salt/core/model";

export type ArgumentName = Exclude<keyof Arguments, (typeof LOCAL_FILE_ARGUMENTS)[number]>;

export const GROUPS = {
  States: "What Salt applies.",
  Pillar: "Data for the states. Every host gets all of it.",
  Minion: "Who the host is to Salt.",
  "Salt call": "How Salt is started.",
  "Installing Salt": "For a host that has none.",
  "Paths on the host": "A folder that holds other files is never replaced.",
  "Extra steps": "A dry run leaves these out.",
} as const;

type Control = "layers" | "text" | "flag" | "level" | "yaml" | "mapping" | "script" | "files" | "commands";

export interface Field {
  label: string;
  group: keyof typeof GROUPS;
  control: Control;
  example?: string;
}

/** How each argument is asked for. An argument that is added to the schema does not compile until it stands here. */
export const FIELDS: Record<ArgumentName, Field> = {
  local_state_tree: { label: "State tree", group: "States", control: "layers" },
  custom_state: { label: "States to apply", group: "States", control: "text", example: "web, db" },
  local_pillar_roots: { label: "Pillar tree", group: "Pillar", control: "layers" },
  keep_pillar: { label: "Keep the pillar on the host", group: "Pillar", control: "flag" },
  minion_id: { label: "Minion id", group: "Minion", control: "text" },
  grains: { label: "Grains", group: "Minion", control: "mapping", example: "role: web" },
  minion_config: { label: "Minion config", group: "Minion", control: "yaml", example: "failhard: true" },
  log_level: { label: "Log level", group: "Salt call", control: "level" },
  salt_call_args: { label: "Further arguments", group: "Salt call", control: "text", example: "saltenv=base" },
  cmd_args: { label: "Last arguments", group: "Salt call", control: "text" },
  salt_bin_dir: { label: "Salt's folder", group: "Salt call", control: "text", example: "/opt/saltstack/salt" },
  disable_sudo: { label: "Do without sudo", group: "Salt call", control: "flag" },
  no_exit_on_failure: { label: "Exit with 0 on failure", group: "Salt call", control: "flag" },
  skip_bootstrap: { label: "Never install Salt", group: "Installing Salt", control: "flag" },
  bootstrap_args: { label: "Bootstrap arguments", group: "Installing Salt", control: "text", example: "stable 3006" },
  bootstrap_url: { label: "Bootstrap address", group: "Installing Salt", control: "text" },
  bootstrap_script: { label: "Bootstrap script", group: "Installing Salt", control: "script" },
  remote_state_tree: { label: "States folder", group: "Paths on the host", control: "text" },
  remote_pillar_roots: { label: "Pillar folder", group: "Paths on the host", control: "text" },
  temp_config_dir: { label: "Staging folder", group: "Paths on the host", control: "text" },
  files: { label: "Files", group: "Extra steps", control: "files" },
  before: { label: "Before", group: "Extra steps", control: "commands", example: "cloud-init status --wait" },
  after: { label: "After", group: "Extra steps", control: "commands", example: "curl -fsS localhost/health" },
};

export function namesIn(group: string): ArgumentName[] {
  return (Object.keys(FIELDS) as ArgumentName[]).filter((name) => FIELDS[name].group === group);
}

export function defaultOf(name: ArgumentName): Json | undefined {
  return argumentsSchema.shape[name]?.safeParse(undefined).data as Json | undefined;
}

export function descriptionOf(name: ArgumentName): string {
  return argumentsSchema.shape[name].description ?? "";
}
