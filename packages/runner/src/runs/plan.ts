import {
  type Arguments,
  checkArguments,
  type JsonObject,
  mergeMappings,
  parseBootstrapArgs,
  quoteAll,
  type RunOptions,
  valueOrThrow,
} from "@salt/core";
import type { RunMode as StoredMode } from "@salt/db";
import type { RunInputs, RunMode, SecretValue, VersionContent } from "../model.ts";
import type { RunAccess } from "../sealed.ts";

export const modeOf = (stored: StoredMode): RunMode => (stored === "dry_run" ? "dry-run" : stored);
export const storedMode = (mode: RunMode): StoredMode => (mode === "dry-run" ? "dry_run" : mode);

/** For an install on a host that has no configuration. The engine wants a tree, and opens none for an install. */
export const NO_CONTENT: VersionContent = {
  arguments: valueOrThrow(checkArguments({ local_state_tree: "none" })),
  pillar: {},
  secrets: [],
  scopedPillar: [],
};

export interface RunPlan extends RunOptions {
  arguments: Arguments;
}

function nested(secrets: readonly SecretValue[], kind: SecretValue["kind"]): JsonObject[] {
  return secrets
    .filter((secret) => secret.kind === kind)
    .map(({ key, value }) => {
      const [leaf = "", ...parents] = key.split(":").toReversed();
      return parents.reduce<JsonObject>((inner, parent) => ({ [parent]: inner }), { [leaf]: value });
    });
}

function merged(...mappings: JsonObject[]): JsonObject | undefined {
  const all = mappings.reduce(mergeMappings, {});
  return Object.keys(all).length > 0 ? all : undefined;
}

function pinned(bootstrapArgs: string | undefined, saltVersion: string): string {
  const { options, install } = parseBootstrapArgs(bootstrapArgs);
  return quoteAll([...options, install[0] ?? "stable", saltVersion]);
}

/** Lays a host's own values over a version, and a run's options over both. Without `access` it leaves out the secrets. */
export function planRun(
  mode: RunMode,
  content: VersionContent,
  { host, options }: RunInputs,
  access?: Pick<RunAccess, "versionSecrets" | "hostSecrets">,
): RunPlan {
  const { versionSecrets = [], hostSecrets = [] } = access ?? {};
  const base = content.arguments;
  const ownLayers = content.scopedPillar
    .filter((layer) => layer.hostIds.includes(host.id) || layer.tags.some((tag) => host.tags.includes(tag)))
    .map(({ source, mount }) => ({ source, mount }));
  const overridden = checkArguments({
    ...base,
    local_pillar_roots: [...ownLayers, ...base.local_pillar_roots],
    minion_id: host.minionId ?? base.minion_id,
    grains: merged(base.grains ?? {}, host.grains) ?? base.grains,
    custom_state: options.sls?.length ? options.sls.join(",") : base.custom_state,
    ...(options.saltVersion && {
      bootstrap_args: pinned(base.bootstrap_args, options.saltVersion),
      skip_bootstrap: false,
    }),
  });
  return {
    mode,
    arguments: valueOrThrow(overridden),
    stateId: options.stateId,
    pillar: merged(
      content.pillar,
      ...nested(versionSecrets, "pillar"),
      host.pillar,
      ...nested(hostSecrets, "pillar"),
      options.pillar ?? {},
    ),
    privateGrains: merged(...nested(versionSecrets, "grain"), ...nested(hostSecrets, "grain")),
  };
}
