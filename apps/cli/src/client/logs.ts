import { Terminal } from "../terminal.ts";
import type { ConsoleClient } from "./console-client.ts";
import { exitCodeOf, followRun } from "./follow.ts";

export interface LogsOptions {
  follow?: boolean;
  json?: boolean;
}

/** Ctrl-C only stops the watching. With --json, the run goes to standard output and its log to standard error. */
export async function printLog(client: ConsoleClient, id: string, { follow, json }: LogsOptions): Promise<number> {
  const run = await client.api.runs.get.query({ id });
  const terminal = new Terminal(json ? process.stderr : process.stdout);
  const ended = follow ? await followRun(client, id, terminal) : undefined;
  let partialLine = "";
  for await (const text of follow ? [] : await client.log(id)) {
    // Whole lines, so that no colour code is cut in two.
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) terminal.write(partialLine + text.slice(0, end));
    partialLine = (end > 0 ? "" : partialLine) + text.slice(end);
    await terminal.drained();
  }
  terminal.write(partialLine);
  if (json) console.log(JSON.stringify(ended ?? run, null, 2));
  return ended ? exitCodeOf([ended]) : 0;
}
