import { type Command, InvalidArgumentError, Option } from "commander";
import type { ResetOptions, TokenOptions } from "./admin.ts";
import type { ServeOptions } from "./serve.ts";
import type { WorkOptions } from "./worker.ts";

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const dataDir = (): Option =>
  new Option("--data-dir <folder>", "where the key and the private database are kept").env("SALT_CONSOLE_DATA_DIR");

const concurrency = (): Option =>
  new Option("--concurrency <runs>", "how many runs of rollouts to carry at once, and as many single ones")
    .argParser(wholeNumber(1, 10_000))
    .default(100);

const pool = (): Option =>
  new Option("--pool <name>", 'the pool of hosts to serve, in place of "default". Repeat it for more').argParser(
    (name, earlier: string[] | undefined) => [...(earlier ?? []), name],
  );

/** Each loads its code only when it is used, so that `apply` starts fast. */
export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("Serve the console, with a worker")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <number>", "the port to listen on, or 0 for any free one", wholeNumber(0, 65_535), 4500)
    .addOption(dataDir())
    .addOption(concurrency())
    .addOption(pool())
    .option("--demo", "add a throw-away local host and an example, and print a link that signs in")
    .option("--no-worker", "leave the runs to other workers")
    .option("--no-pages", "serve only the API")
    .option("--dev", "compile the pages as they are edited")
    .action(async (options: ServeOptions) => (await import("./serve.ts")).serve(options));

  program
    .command("worker")
    .description("Carry out runs for a console on the same database")
    .addOption(dataDir())
    .addOption(concurrency())
    .addOption(pool())
    .action(async (options: WorkOptions) => (await import("./worker.ts")).work(options));

  const admin = program.command("admin").description("Manage accounts from the console's own machine");
  admin
    .command("token")
    .description("Print an API token, making the first admin and team if there are none")
    .requiredOption("--email <address>", "whom the token acts for")
    .option("--team <name>", "the team that it acts in, by default their first")
    .option("--days <number>", "how long it lasts", wholeNumber(1, 3650), 90)
    .addOption(dataDir())
    .action(async (options: TokenOptions) => (await import("./admin.ts")).printToken(options));
  admin
    .command("reset")
    .description("Print a new password for someone who is locked out, and remove their second factor")
    .requiredOption("--email <address>", "whose account to reset")
    .addOption(dataDir())
    .action(async (options: ResetOptions) => (await import("./admin.ts")).printNewPassword(options));
}
