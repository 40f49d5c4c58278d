import type { Command } from "commander";
import { dataDir } from "../server/commands.ts";
import type { DataOptions } from "./data.ts";

function dataCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .addOption(dataDir())
    .option("--json", "print the result as JSON");
}

export function addDataCommands(program: Command): void {
  dataCommand(program, "backup", "Write the console's data to a file, also while it serves")
    .argument("<file>", "a file that does not exist yet")
    .action(async (file: string, options: DataOptions) => (await import("./data.ts")).writeBackup(file, options));

  dataCommand(program, "restore", "Fill an empty data folder, or the empty database of DATABASE_URL, from a backup")
    .argument("<file>", "the backup")
    .option("--key-file <file>", "the key that the backup was made under, to check and to copy into the data folder")
    .action(async (file: string, options: DataOptions) => (await import("./data.ts")).restoreBackup(file, options));

  dataCommand(program, "rotate-key", "Encrypt the data under a new key, while the console is stopped").action(
    async (options: DataOptions) => (await import("./data.ts")).changeKey(options),
  );
}
