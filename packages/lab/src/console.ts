import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { execa, type Result, type ResultPromise } from "execa";

/** The checkout's build of the command. */
export const COMMAND = fileURLToPath(new URL("../../../apps/cli/dist/salt-console.mjs", import.meta.url));

export interface CommandOptions {
  /** An installed `salt-console`, in place of the checkout's. */
  program?: string;
  env?: Record<string, string>;
}

export interface ReadyProcess extends AsyncDisposable {
  pid: number;
  /** The last word of the line that said that it was ready. */
  link: string;
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<Result>;
}

/** Runs the command. The settings of a console that the developer really uses never reach it. */
export function saltConsole(
  words: readonly string[],
  { program, env }: CommandOptions = {},
): ResultPromise<{ reject: false; stdin: "ignore" }> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL$|SALT_CONSOLE_)/.test(name));
  return execa(program ?? process.execPath, program ? words : [COMMAND, ...words], {
    cwd: "/",
    stdin: "ignore",
    reject: false,
    forceKillAfterDelay: 20_000,
    extendEnv: false,
    env: { ...Object.fromEntries(inherited), ...env },
  });
}

/** The output of a command that must succeed. */
export async function outputOf(words: readonly string[], options?: CommandOptions): Promise<string> {
  const { failed, stdout, message } = await saltConsole(words, options);
  if (failed) throw new Error(message);
  return stdout;
}

/** Starts `serve` or `worker`, and waits until it is ready. */
export async function startProcess(words: readonly string[], options?: CommandOptions): Promise<ReadyProcess> {
  const child = saltConsole(words, options);
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));
  const ended = child.then(() => Promise.reject(new Error(`${words[0]} ended before it was ready: ${log}`)));
  const [line] = (await Promise.race([once(createInterface(child.stdout), "line"), ended])) as [string];
  const stop = async (signal?: NodeJS.Signals): Promise<Result> => {
    child.kill(signal);
    // A process that a test has frozen hears nothing until it is woken.
    child.kill("SIGCONT");
    return child;
  };
  return {
    pid: child.pid ?? 0,
    link: line.slice(line.lastIndexOf(" ") + 1),
    log: () => log,
    stop,
    [Symbol.asyncDispose]: async () => {
      await stop();
    },
  };
}

export interface AdministeredConsole extends ReadyProcess {
  url: string;
  /** With these, client commands reach it as its admin. */
  env: { SALT_CONSOLE_URL: string; SALT_CONSOLE_TOKEN: string };
}

/** Starts `serve` on a free port, and makes its first admin. */
export async function startConsole({
  dataFolder,
  flags = ["--no-pages"],
  ...options
}: CommandOptions & { dataFolder: string; flags?: readonly string[] }): Promise<AdministeredConsole> {
  const data = ["--data-dir", dataFolder];
  await using onFailure = new AsyncDisposableStack();
  const server = onFailure.use(await startProcess(["serve", "--port", "0", ...data, ...flags], options));
  const token = await outputOf(["admin", "token", "--email", "admin@example.com", ...data], options);
  const url = new URL(server.link).origin;
  onFailure.move();
  return { ...server, url, env: { SALT_CONSOLE_URL: url, SALT_CONSOLE_TOKEN: token } };
}
