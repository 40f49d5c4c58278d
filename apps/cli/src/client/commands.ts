import { FAILURE_EXIT_CODES } from "@salt/core";
import type { Command } from "commander";
import { addOverrideOptions, collect } from "../apply/overrides.ts";
import type { ConsoleClient } from "./console-client.ts";
import type { ImportCommandOptions } from "./import.ts";
import type { LogsOptions } from "./logs.ts";
import type { PushOptions } from "./push.ts";
import type { RunCommandOptions } from "./run.ts";

const ENVIRONMENT = "\nIt talks to the console at SALT_CONSOLE_URL, with the API token in SALT_CONSOLE_TOKEN.";

/** Each loads its code only when it is used, so that `apply` starts fast. */
async function withConsole(work: (connect: () => ConsoleClient) => Promise<number | void>): Promise<void> {
  const { ConsoleClient, ConsoleUnreachableError, explainClientError } = await import("./console-client.ts");
  try {
    process.exitCode = (await work(() => new ConsoleClient())) ?? 0;
  } catch (caught) {
    const error = explainClientError(caught);
    if (!(error instanceof ConsoleUnreachableError)) throw error;
    console.error(error.message);
    process.exitCode = FAILURE_EXIT_CODES[error.outcomeIsUnknown ? "lost" : "unreachable"];
  }
}

export function addClientCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--json", "print the result as JSON")
      .addHelpText("after", ENVIRONMENT);

  addOverrideOptions(command("push", "Save a configuration and its bundles in a console"))
    .argument("<file>", "a file that apply takes. Its connection becomes a host that uses the configuration")
    .requiredOption("--name <name>", "the configuration's name")
    .option("--host-name <name>", "the host's name, by default its address")
    .option("--target <name>", "which resource of a Terraform file to save, where it has several")
    .action((file: string, options: PushOptions) =>
      withConsole(async (connect) => (await import("./push.ts")).push(connect(), file, options)),
    );

  command("run", "Run a saved configuration, by default on the hosts that use it")
    .argument("<name>", "the configuration's name")
    .option("--host <name>", "run it on this host; can be repeated", collect, [])
    .option("--tag <tag>", "run it on the hosts with this tag; can be repeated", collect, [])
    .option("--dry-run", "show what would change, and change nothing")
    .option("--detach", "print the run ids and leave")
    .action((name: string, options: RunCommandOptions) =>
      withConsole(async (connect) => (await import("./run.ts")).runConfiguration(connect(), name, options)),
    );

  command("logs", "Print a run's log")
    .argument("<run>", "the run's id")
    .option("-f, --follow", "follow it to its end, and exit as the run did")
    .action((id: string, options: LogsOptions) =>
      withConsole(async (connect) => (await import("./logs.ts")).printLog(connect(), id, options)),
    );

  addOverrideOptions(command("import", "Import Terraform, Packer, a salt-ssh roster, ssh_config or CSV"))
    .argument("<path>", "a file, or a folder to search")
    .option("--dry-run", "show what would be imported, with no console")
    .action((path: string, options: ImportCommandOptions) =>
      withConsole(async (connect) =>
        (await import("./import.ts")).importFiles(options.dryRun ? undefined : connect(), path, options),
      ),
    );
}
