import { once } from "node:events";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { COMMAND } from "./command.ts";

export interface ConsoleOptions {
  dataFolder: string;
  /** The program and its first words, by default the checkout's build. */
  program?: string[];
  flags?: string[];
  env?: Record<string, string>;
}

/** Starts `serve`, and gives the environment with which client commands reach it as its admin. */
export async function startConsole({
  dataFolder,
  program = [process.execPath, COMMAND],
  flags = ["--no-pages"],
  env,
}: ConsoleOptions) {
  const call = (...args: string[]) =>
    execa(program[0]!, [...program.slice(1), ...args, "--data-dir", dataFolder], { cwd: "/", env, stdin: "ignore" });
  const server = call("serve", "--port", "0", ...flags);
  const [line] = (await Promise.race([once(createInterface(server.stdout), "line"), server])) as [string];
  const url = new URL(line.split(" ").at(-1)!).origin;
  const { stdout: token } = await call("admin", "token", "--email", "admin@example.com");
  return {
    url,
    env: { SALT_CONSOLE_URL: url, SALT_CONSOLE_TOKEN: token },
    async [Symbol.asyncDispose]() {
      server.kill();
      await server.catch(() => {});
    },
  };
}
