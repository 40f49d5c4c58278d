import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline/promises";
import {
  InvalidInputError,
  type PresentedHostKey,
  run,
  type RunOptions,
  type RunRequest,
  type RunResult,
} from "@salt/core";
import { CACHE_FOLDER } from "../cache-folder.ts";
import { cancelOnInterrupt } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";
import { LocalBundles } from "./local-bundles.ts";
import { localSsh } from "./local-ssh.ts";
import type { RunFile } from "./run-file.ts";

export interface ApplyOptions extends Pick<RunOptions, "mode"> {
  json?: boolean;
  acceptNewHostKey?: boolean;
}

async function watch(request: RunRequest, terminal: Terminal): Promise<RunResult> {
  let result: RunResult | undefined;
  let finished = 0;
  for await (const event of run(request)) {
    if (event.type === "output") terminal.write(event.text);
    else if (event.type === "state-started")
      terminal.showProgress(`[${Math.min(finished + 1, event.total)}/${event.total}] ${event.id}`);
    else if (event.type === "state-finished") finished += 1;
    else if (event.type === "checkpoint") await terminal.drained();
    else if (event.type === "result" || event.type === "phase") terminal.showProgress("");
    if (event.type === "result") result = event.result;
  }
  if (!result) throw new Error("The run ended without a result");
  return result;
}

async function askToTrust({ address, fingerprint }: PresentedHostKey): Promise<boolean> {
  using prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`\nTrust ${fingerprint} for ${address}? [y/N] `).catch(() => "");
  return /^y(es)?$/i.test(answer.trim());
}

/** Provisions the file's host, and returns the exit code. */
export async function apply(
  { arguments: args, connection, grainsText }: RunFile,
  options: ApplyOptions,
): Promise<number> {
  if (!connection) throw new InvalidInputError([{ argument: "connection", message: "is required" }]);
  // With --json, standard output holds the result and nothing else.
  const terminal = new Terminal(options.json ? process.stderr : process.stdout);
  const signal = cancelOnInterrupt(terminal.note);
  await using bundles = new LocalBundles(args, terminal.note);
  const approved = new Set<string>();
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;

  for (;;) {
    const result = await watch(
      {
        id: randomUUID(),
        arguments: args,
        connection,
        grainsText,
        mode: options.mode,
        openBundle: bundles.open,
        localSsh: localSsh((key) => options.acceptNewHostKey === true || approved.has(key), terminal.note),
        cacheFolder: CACHE_FOLDER,
        signal,
      },
      terminal,
    );
    const newKey = result.failure?.code === "host_key_unknown" ? result.failure.hostKey : undefined;
    if (newKey && canAsk && (await askToTrust(newKey))) {
      approved.add(newKey.key);
      continue;
    }
    if (options.json) process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
    return result.exitCode;
  }
}
