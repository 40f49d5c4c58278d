import type { FollowEvent } from "@salt/api";
import { CANCELLED_EXIT_CODE, FAILURE_EXIT_CODES } from "@salt/core";
import pLimit from "p-limit";
import type { Terminal } from "../terminal.ts";
import type { ConsoleClient } from "./console-client.ts";

export type EndedRun = Extract<FollowEvent, { type: "run" }>["run"];

const FOLLOWED_AT_ONCE = 20;
/** With several runs, the command exits as the one that most needs a look. */
const BY_URGENCY = [4, 3, 2, 1, CANCELLED_EXIT_CODE];

export function exitCodeOf(runs: readonly EndedRun[]): number {
  const codes = runs.map(
    ({ exitCode, status }) => exitCode ?? (status === "cancelled" ? CANCELLED_EXIT_CODE : FAILURE_EXIT_CODES.lost),
  );
  return BY_URGENCY.find((code) => codes.includes(code)) ?? 0;
}

/** With a terminal, the run's log and progress go to it. */
export async function followRun(client: ConsoleClient, id: string, terminal?: Terminal): Promise<EndedRun> {
  let last: EndedRun | undefined;
  await client.follow({ id, tailLines: terminal ? undefined : 0 }, (event) => {
    if (event.type === "output") terminal?.write(event.text);
    if (event.type !== "run") return;
    if (event.run.status === "skipped") terminal?.note(`Skipped: ${event.run.reason}`);
    last = event.run;
    terminal?.showProgress(last.status === "queued" ? "Waiting for a worker" : "");
  });
  terminal?.showProgress("");
  if (!last) throw new Error(`The console did not say how run ${id} ended`);
  return last;
}

/** A line for each host as it ends, since many logs at once can't be read. */
export function followMany(client: ConsoleClient, ids: readonly string[], terminal: Terminal): Promise<EndedRun[]> {
  let ended = 0;
  terminal.showProgress(`0 of ${ids.length} hosts done`);
  return pLimit(FOLLOWED_AT_ONCE).map(ids, async (id) => {
    const run = await followRun(client, id);
    const changes =
      run.counts && `${run.counts.changed + run.counts.pending} ${run.mode === "dry-run" ? "would change" : "changed"}`;
    const colour = run.status === "succeeded" ? 32 : 31;
    terminal.note(
      `\x1b[${colour}m${run.status.padEnd(9)}\x1b[0m ${run.host.name}  ${run.failure?.message ?? changes ?? ""}  (run ${id})`,
    );
    terminal.showProgress(++ended < ids.length ? `${ended} of ${ids.length} hosts done` : "");
    return run;
  });
}
