import { type Bundle, formatMapping, type JsonObject, type Layer } from "@salt/core";
import { openLayers, type SecretValue, type VersionContent } from "@salt/runner";
import { createTwoFilesPatch, OMIT_HEADERS } from "diff";
import * as z from "zod";
import { bundlePath } from "../fields.ts";
import type { TeamContext } from "../trpc.ts";
import { filesByPath, isSameFile, textOf } from "./file-text.ts";
import { secretId } from "./values.ts";

export const TREES = ["states", "pillar", "scopedPillar", "files"] as const;
export type Tree = (typeof TREES)[number];
export const fileInTree = { tree: z.enum(TREES), path: bundlePath };

const MAX_LISTED_FILES = 5000;
/** Past this many changed lines a diff takes too long, and is of no use to a reader. */
const MAX_EDIT_LENGTH = 4000;

/** A version, or what a run made of one, in the form in which two can be compared. */
export interface Snapshot {
  /** The team whose bundles these are. */
  teamId: string;
  settings: JsonObject;
  secrets: readonly SecretValue[];
  trees: Record<Tree, Layer[]>;
}

export interface Comparison {
  /** A unified diff of the settings as YAML. Empty when they are alike. */
  settings: string;
  files: { tree: Tree; path: string; change: "added" | "removed" | "changed" }[];
  /** `files` lists at most 5,000 of them. */
  changedFileCount: number;
}

export function snapshotOf(teamId: string, content: VersionContent, more: JsonObject = {}): Snapshot {
  const { local_state_tree: states, local_pillar_roots: pillar, files, ...args } = content.arguments;
  // A bundle's id says nothing to a reader. What changed in it is listed by file.
  const settings = {
    ...args,
    files: files.map(({ content: text, destination }) => ({ destination, content: text })),
    pillar: content.pillar,
    scopedPillar: content.scopedPillar.map(({ mount, hostIds, tags }) => ({ mount, hostIds, tags })),
    ...more,
  };
  const numbered = (list: readonly { source?: string }[]): Layer[] =>
    list.flatMap(({ source }, index) => (source ? { source, mount: String(index + 1) } : []));
  return {
    teamId,
    settings: JSON.parse(JSON.stringify(settings)) as JsonObject,
    secrets: content.secrets,
    trees: { states, pillar, scopedPillar: numbered(content.scopedPillar), files: numbered(files) },
  };
}

export function emptySnapshot(teamId: string): Snapshot {
  return { teamId, settings: {}, secrets: [], trees: { states: [], pillar: [], scopedPillar: [], files: [] } };
}

export function openTree(ctx: TeamContext, snapshot: Snapshot, tree: Tree): Promise<Bundle> {
  return openLayers(ctx, snapshot.teamId, snapshot.trees[tree]);
}

function unifiedDiff(before: string, after: string): string {
  if (before === after) return "";
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH, headerOptions: OMIT_HEADERS };
  const whole = (text: string, sign: string): string => text.replaceAll(/^(?=[^])/gm, sign).replace(/[^\n]$/, "$&\n");
  return (
    createTwoFilesPatch("", "", before, after, undefined, undefined, options) ??
    `@@ -1,${before.split("\n").length} +1,${after.split("\n").length} @@\n${whole(before, "-")}${whole(after, "+")}`
  );
}

function settingsText({ settings, secrets }: Snapshot, before?: Snapshot): string {
  const old = new Map(before?.secrets.map((secret) => [secretId(secret), secret.value]));
  const shown = secrets.map((secret) => {
    const changed = (old.get(secretId(secret)) ?? secret.value) !== secret.value;
    return [secretId(secret), changed ? "(secret, changed)" : "(secret)"];
  });
  const all = { ...settings, ...(shown.length > 0 && { secrets: Object.fromEntries(shown) as JsonObject }) };
  return Object.keys(all).length > 0 ? formatMapping(all) : "";
}

export async function compareSnapshots(ctx: TeamContext, from: Snapshot, to: Snapshot): Promise<Comparison> {
  const files: Comparison["files"] = [];
  for (const tree of TREES) {
    const [before, after] = [filesByPath(await openTree(ctx, from, tree)), filesByPath(await openTree(ctx, to, tree))];
    for (const path of [...new Set([...before.keys(), ...after.keys()])].toSorted()) {
      if (isSameFile(before.get(path), after.get(path))) continue;
      files.push({ tree, path, change: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" });
    }
  }
  return {
    settings: unifiedDiff(settingsText(from), settingsText(to, from)),
    files: files.slice(0, MAX_LISTED_FILES),
    changedFileCount: files.length,
  };
}

/** `diff` is null for a file that is too large or is not text. */
export async function diffFile(
  ctx: TeamContext,
  from: Snapshot,
  to: Snapshot,
  { tree, path }: { tree: Tree; path: string },
): Promise<{ diff: string | null; executable: { from: boolean; to: boolean } }> {
  const read = async (snapshot: Snapshot): Promise<{ text: string | null; executable: boolean }> => {
    const bundle = await openTree(ctx, snapshot, tree);
    const file = bundle.files.find((candidate) => candidate.path === path);
    return { text: file ? await textOf(bundle, file) : "", executable: file?.executable ?? false };
  };
  const [before, after] = [await read(from), await read(to)];
  return {
    diff: before.text === null || after.text === null ? null : unifiedDiff(before.text, after.text),
    executable: { from: before.executable, to: after.executable },
  };
}
