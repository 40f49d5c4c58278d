import type { RouterInputs } from "@salt/api";
import { InvalidInputError } from "@salt/core";
import pLimit from "p-limit";
import { cancelOnInterrupt } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";
import type { ConsoleClient } from "./console-client.ts";
import { exitCodeOf, followMany, followRun } from "./follow.ts";

export interface RunCommandOptions {
  host: string[];
  tag: string[];
  dryRun?: boolean;
  detach?: boolean;
  json?: boolean;
}

const PAGE = 200;

async function hostIds(
  client: ConsoleClient,
  filter: NonNullable<RouterInputs["hosts"]["list"]>,
  none: string,
): Promise<string[]> {
  const ids: string[] = [];
  let cursor: string | null | undefined;
  do {
    const page = await client.api.hosts.list.query({ ...filter, cursor, limit: PAGE });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  if (ids.length === 0) throw new InvalidInputError(none);
  return ids;
}

async function chooseHosts(
  client: ConsoleClient,
  { host, tag }: RunCommandOptions,
  configuration: { id: string; name: string },
): Promise<string[]> {
  if (host.length + tag.length === 0) {
    return hostIds(
      client,
      { configurationId: configuration.id },
      `No host uses ${configuration.name}. Choose hosts with --host or --tag`,
    );
  }
  const chosen = await Promise.all([
    ...host.map((name) => hostIds(client, { name }, `No host is named ${name}`)),
    ...tag.map((name) => hostIds(client, { tag: name }, `No host has the tag ${name}`)),
  ]);
  return [...new Set(chosen.flat())];
}

/** Starts a configuration on its hosts, follows the runs unless told not to, and returns the exit code. */
export async function runConfiguration(
  client: ConsoleClient,
  name: string,
  options: RunCommandOptions,
): Promise<number> {
  const [configuration] = (await client.api.configurations.list.query({ name })).items;
  if (!configuration)
    throw new InvalidInputError(`No configuration is named ${name}. Save one with: salt-console push FILE --name NAME`);
  const request = { configurationId: configuration.id, hostIds: await chooseHosts(client, options, configuration) };

  const terminal = new Terminal(options.json || options.detach ? process.stderr : process.stdout);
  const signal = cancelOnInterrupt(terminal.note);
  const { runIds, approvalIds } = await client.api.runs.start.mutate({
    ...request,
    mode: options.dryRun ? "dry-run" : "apply",
  });
  for (const id of approvalIds)
    terminal.note(`Protected hosts wait for a second person's approval: ${client.url}/approvals/${id}`);
  if (options.detach) {
    console.log(options.json ? JSON.stringify({ runIds, approvalIds }, null, 2) : runIds.join("\n"));
    return 0;
  }

  const cancel = (): void =>
    void pLimit(10)
      .map(runIds.toReversed(), (id) => client.api.runs.cancel.mutate({ id }))
      .catch((error: Error) => terminal.note(`Could not cancel: ${error.message}`));
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  const [only] = runIds;
  const runs =
    only && runIds.length === 1
      ? [await followRun(client, only, terminal)]
      : await followMany(client, runIds, terminal);
  const exitCode = exitCodeOf(runs);
  if (options.json) console.log(JSON.stringify({ exitCode, runs }, null, 2));
  return exitCode;
}
