import type { RouterInputs, RouterOutputs } from "@salt/api";
import type { Json, JsonObject, Problem } from "@salt/core/model";
import { api } from "#api/client.ts";
import type { FileEdits } from "#bundles/file-browser.tsx";
import { type MappingDraft, requireMapping } from "#values/mapping-field.tsx";
import { type SecretDraft, secretsToSave } from "#values/secrets-field.tsx";
import { type ArgumentName, defaultOf } from "./arguments/fields.ts";
import { asLayers, asObject } from "./arguments/loose.ts";

export type Configuration = RouterOutputs["configurations"]["get"];
export type Content = NonNullable<Configuration["content"]>;
export type ScopedLayer = Content["scopedPillar"][number];

/** A configuration while it is edited, valid or not. */
export interface Draft {
  arguments: MappingDraft;
  pillar: MappingDraft;
  secrets: SecretDraft[];
  scopedPillar: ScopedLayer[];
  /** By the `slot` of a tree. */
  edits: ReadonlyMap<string, FileEdits>;
}

export interface DraftProps {
  draft: Draft;
  update: (change: (draft: Draft) => Partial<Draft>) => void;
}

export const BLANK_DRAFT: Draft = { arguments: {}, pillar: {}, secrets: [], scopedPillar: [], edits: new Map() };

/** Leaves out what is unset or at its default, so that the YAML shows only what was chosen. */
function withoutDefaults(args: JsonObject): JsonObject {
  const chosen = ([name, value]: [string, Json]): boolean =>
    value !== "" && JSON.stringify(value) !== JSON.stringify(defaultOf(name as ArgumentName) ?? {});
  return Object.fromEntries(Object.entries(args).filter(chosen));
}

export function draftOf(content: Content): Draft {
  return { ...content, arguments: withoutDefaults(content.arguments as JsonObject), edits: new Map() };
}

export function withArguments(draft: Draft, change: JsonObject): Partial<Draft> {
  const next = { ...asObject(draft.arguments), ...change };
  const chosen = withoutDefaults(next);
  // Text that spells its default stays, or /srv/salt would vanish on the way to /srv/salt-web.
  const isKept = ([name, value]: [string, Json]): boolean =>
    name in chosen || (typeof value === "string" && value !== "");
  return { arguments: Object.fromEntries(Object.entries(next).filter(isKept)) };
}

/** A form that has no states yet is unfinished, and not wrong. */
export function lacksStates({ argument, message }: Problem): boolean {
  return argument === "local_state_tree" && message === "is required";
}

export interface Tree {
  /** Names the use of a bundle. Two trees with equal files are one bundle, and must still be edited apart. */
  slot: string;
  kind: "states" | "pillar";
  mount: string;
  label: string;
  source: string;
}

const TREE_LABELS = { local_state_tree: "States", local_pillar_roots: "Pillar", scopedPillar: "Limited pillar" };
type TreeName = keyof typeof TREE_LABELS;

function slotsOf(tree: TreeName, layers: readonly { source: string }[]): string[] {
  const seen = new Map<string, number>();
  return layers.map(({ source }) => {
    seen.set(source, (seen.get(source) ?? 0) + 1);
    return `${tree}.${source}.${seen.get(source)}`;
  });
}

export function treesOf(draft: Draft): Tree[] {
  const lists: JsonObject = {
    ...asObject(draft.arguments),
    scopedPillar: draft.scopedPillar.map(({ source, mount }) => ({ source, mount })),
  };
  return (Object.keys(TREE_LABELS) as TreeName[]).flatMap((tree) => {
    const layers = asLayers(lists[tree]);
    return slotsOf(tree, layers).map((slot, index) => ({
      slot,
      kind: tree === "local_state_tree" ? "states" : "pillar",
      source: layers[index]?.source ?? "",
      mount: layers[index]?.mount ?? "",
      label: layers.length > 1 ? `${TREE_LABELS[tree]}, layer ${index + 1}` : TREE_LABELS[tree],
    }));
  });
}

function withEdits<Item extends { source: string }>(draft: Draft, tree: TreeName, layers: Item[]): Promise<Item[]> {
  const slots = slotsOf(tree, layers);
  return Promise.all(
    layers.map(async (layer, index) => {
      const changes = [...(draft.edits.get(slots[index] ?? "") ?? [])].map(([path, text]) => ({ path, text }));
      if (changes.length === 0) return layer;
      return { ...layer, source: (await api.bundles.edit.mutate({ id: layer.source, changes })).id };
    }),
  );
}

/** Stores the edited files as new bundles, and gives what a version is made from. */
export async function contentOf(draft: Draft): Promise<RouterInputs["configurations"]["save"]["content"]> {
  const args = requireMapping("The YAML view", draft.arguments);
  const pillar = requireMapping("Pillar values", draft.pillar);
  const edited = async (tree: Exclude<TreeName, "scopedPillar">): Promise<Json | undefined> =>
    draft.edits.size > 0 ? withEdits(draft, tree, asLayers(args[tree])) : args[tree];
  return {
    arguments: {
      ...args,
      local_state_tree: await edited("local_state_tree"),
      local_pillar_roots: await edited("local_pillar_roots"),
    },
    pillar,
    secrets: secretsToSave(draft.secrets),
    scopedPillar: await withEdits(draft, "scopedPillar", draft.scopedPillar),
  };
}
