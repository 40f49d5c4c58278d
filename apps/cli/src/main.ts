import { FAILURE_EXIT_CODES, type InvalidInputError, messageOf } from "@salt/core";
import { Command, CommanderError } from "commander";
import { addApplyCommands } from "./apply/commands.ts";
import { addClientCommands } from "./client/commands.ts";
import { addDataCommands } from "./data/commands.ts";
import { addServerCommands } from "./server/commands.ts";

const EXIT_CODES = `
Exit codes:
  0 succeeded   1 Salt failed   2 invalid input   3 host not reached or not prepared
  4 outcome unknown   130 cancelled`;

const program = new Command("salt-console")
  .description("Run masterless Salt on hosts over SSH, from a web console or from here.")
  .addHelpText("after", EXIT_CODES)
  .exitOverride();
addApplyCommands(program);
addClientCommands(program);
addServerCommands(program);
addDataCommands(program);

let wantsJson = false;
program.hook("preAction", (_, command) => {
  wantsJson = command.opts().json === true;
});

// A reader that goes away, as head does, must not end a run halfway.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  const invalid = FAILURE_EXIT_CODES.invalid_input;
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : invalid;
  // By name, since the server's packages load a copy of the class of their own.
  else if (error instanceof Error && error.name === "InvalidInputError") {
    const failure = { code: "invalid_input", message: error.message, problems: (error as InvalidInputError).problems };
    if (wantsJson) console.log(JSON.stringify({ status: "failed", exitCode: invalid, failure }, null, 2));
    console.error(error.message);
    process.exitCode = invalid;
  } else {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
