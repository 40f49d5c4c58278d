import { basename } from "node:path";
import type { RouterInputs, RouterOutputs } from "@salt/api";
import { type Arguments, type Connection, digestOf, type JsonObject, type Layer, Secret } from "@salt/core";
import { LocalBundles } from "../apply/local-bundles.ts";
import { Terminal } from "../terminal.ts";
import type { ConsoleClient } from "./console-client.ts";

type SaveInput = RouterInputs["imports"]["save"];
export type Saved = RouterOutputs["imports"]["save"];
export type HostToSave = NonNullable<SaveInput["hosts"]>[number];

/** A connection as the console takes it, secrets and all. The console has no agent to lend. */
export function revealed({ agent: _, agent_identity: _identity, ...connection }: Connection): JsonObject {
  return Object.fromEntries(
    Object.entries(connection).map(([name, value]) => [name, value instanceof Secret ? value.reveal() : value]),
  );
}

/** Uploads the configurations' bundles, each once, and saves them with the hosts. */
export async function save(
  client: ConsoleClient,
  configurations: readonly { name: string; arguments: Arguments }[],
  hosts: HostToSave[],
): Promise<Saved> {
  const terminal = new Terminal(process.stderr);
  const uploaded = new Map<string, string>();

  const withBundleIds = async (args: Arguments): Promise<Arguments> => {
    await using bundles = new LocalBundles(args, terminal.note);
    const store = async (source: string, use: "states" | "pillar" | "files"): Promise<string> => {
      const bundle = await bundles.open(source, use);
      const digest = digestOf(bundle);
      const showProgress = (bytes: number): void =>
        terminal.showProgress(`Uploading ${basename(source)}: ${(bytes / 1e6).toFixed(1)} MB`);
      const id = uploaded.get(digest) ?? (await client.upload(bundle, use, basename(source), showProgress));
      terminal.showProgress("");
      uploaded.set(digest, id);
      return bundle.isFile ? `${id}/${bundle.files[0]?.path}` : id;
    };
    const layers = (list: Layer[], use: "states" | "pillar"): Promise<Layer[]> =>
      Array.fromAsync(list, async (layer) => ({ ...layer, source: await store(layer.source, use) }));
    return {
      ...args,
      local_state_tree: await layers(args.local_state_tree, "states"),
      local_pillar_roots: await layers(args.local_pillar_roots, "pillar"),
      files: await Array.fromAsync(args.files, async (entry) =>
        entry.source ? { ...entry, source: await store(entry.source, "files") } : entry,
      ),
    };
  };

  const stored = await Array.fromAsync(configurations, async ({ name, arguments: args }) => ({
    name,
    arguments: await withBundleIds(args),
  }));
  return client.api.imports.save.mutate({ configurations: stored, hosts } as SaveInput);
}

export function describeSaved({ configurations, hosts }: Saved): string {
  const lines = [
    ...configurations.map((one) => ({ kind: "Configuration", ...one })),
    ...hosts.map((one) => ({ kind: "Host", ...one })),
  ];
  return lines.map(({ kind, name, change }) => `${kind} ${name}: ${change}`).join("\n");
}
