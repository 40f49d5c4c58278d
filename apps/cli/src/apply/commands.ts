import type { Command } from "commander";
import { apply, type ApplyOptions } from "./apply.ts";
import { addOverrideOptions, type OverrideOptions } from "./overrides.ts";
import { loadRunFile } from "./run-file.ts";

type Options = ApplyOptions & OverrideOptions & { target?: string; dryRun?: boolean };

function hostCommand(
  program: Command,
  name: string,
  description: string,
  modeOf: (options: Options) => ApplyOptions["mode"],
): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("<file>", "a YAML or JSON configuration with a connection, or a Terraform or Packer file")
    .option("--json", "print the result as JSON, and the log on standard error")
    .option("--accept-new-host-key", "trust a host that known_hosts does not have yet, and add it there")
    .option("--target <name>", "which resource of a Terraform file to provision, where it has several")
    .action(async (file: string, options: Options) => {
      process.exitCode = await apply(await loadRunFile(file, options, { connection: true }), {
        ...options,
        mode: modeOf(options),
      });
    });
  return addOverrideOptions(command);
}

export function addApplyCommands(program: Command): void {
  hostCommand(program, "apply", "Provision one host, with no server or database", ({ dryRun }) =>
    dryRun ? "dry-run" : "apply",
  ).option("--dry-run", "show what would change, and change nothing");
  hostCommand(
    program,
    "install-salt",
    "Install or upgrade Salt on a host, to the version that bootstrap_args pins",
    () => "install",
  );
}
