import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const COMMAND = fileURLToPath(new URL("../../../dist/salt-console.mjs", import.meta.url));

/** Runs the built command, with none of the caller's own console in its environment. */
export function command(args: string[], env: Record<string, string> = {}) {
  const { PATH, HOME } = process.env;
  return execa(process.execPath, [COMMAND, ...args], {
    reject: false,
    stdin: "ignore",
    extendEnv: false,
    env: { PATH, HOME, ...env },
  });
}

export type Started = Awaited<ReturnType<typeof start>>;

/** Starts `serve` or `worker`, and waits for the line that says that it is ready. */
export async function start(args: string[], env?: Record<string, string>) {
  const child = command(args, env);
  let log = "";
  child.stderr.on("data", (bytes) => (log += bytes));
  const failed = child.then(({ stderr }) =>
    Promise.reject(new Error(`${args[0]} ended before it was ready: ${stderr}`)),
  );
  const [line] = (await Promise.race([once(createInterface(child.stdout), "line"), failed])) as [string];
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return child;
  };
  return {
    pid: child.pid!,
    link: line.split(" ").at(-1)!,
    stop,
    log: () => log,
    [Symbol.asyncDispose]: async () => {
      await stop("SIGKILL");
    },
  };
}
