import type { Command } from "commander";
import { apply, type ApplyOptions } from "./apply.ts";
import { loadRunFile } from "./run-file.ts";

function hostCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<file>", "a YAML or JSON configuration with a connection")
    .option("--json", "print the result as JSON, and the log on standard error")
    .option("--accept-new-host-key", "trust a host that known_hosts does not have yet, and add it there");
}

export function addApplyCommands(program: Command): void {
  hostCommand(program, "apply", "provision one host, with no server or database")
    .option("--dry-run", "show what would change, and change nothing")
    .action(async (file: string, options: ApplyOptions & { dryRun?: boolean }) => {
      process.exitCode = await apply(loadRunFile(file, { connection: true }), {
        ...options,
        mode: options.dryRun ? "dry-run" : "apply",
      });
    });

  hostCommand(
    program,
    "install-salt",
    "install or upgrade Salt on a host, to the version that bootstrap_args pins",
  ).action(async (file: string, options: ApplyOptions) => {
    process.exitCode = await apply(loadRunFile(file, { connection: true }), { ...options, mode: "install" });
  });
}
