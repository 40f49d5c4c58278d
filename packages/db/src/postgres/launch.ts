import { spawn } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";

export interface Launched {
  pid: number | undefined;
  /** Resolves when the program ends, with the last of what it wrote. */
  ended: Promise<{ code: number | null; output: string }>;
  closeInput: () => void;
}

/** Runs a command as the owner of `folder`, with PGDATA naming that folder. */
export function launchIn(folder: string, command: string, args: readonly string[]): Launched {
  const { uid, gid } = statSync(folder);
  const asRoot = process.getuid?.() === 0;
  const descriptor = openSync(folder, "r");
  const child = spawn(command, args, {
    cwd: "/",
    // Through an inherited descriptor the account reaches its folder even when the folders above are root's alone.
    env: { PATH: process.env.PATH, LC_ALL: "C", PGDATA: asRoot ? "/proc/self/fd/3" : folder },
    stdio: ["pipe", "ignore", "pipe", descriptor],
    // Ctrl-C must reach only the console, which needs its database to hand over its runs.
    detached: true,
    ...(asRoot && { uid, gid }),
  });
  closeSync(descriptor);
  let output = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-4000)));
  return {
    pid: child.pid,
    ended: new Promise((resolve) => {
      child.on("error", (error) => resolve({ code: null, output: error.message }));
      child.on("close", (code) => resolve({ code, output: output.trim() }));
    }),
    closeInput: () => child.stdin?.destroy(),
  };
}
