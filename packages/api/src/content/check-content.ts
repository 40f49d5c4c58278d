import {
  type Arguments,
  type ArgumentsInput,
  argumentsSchema,
  checkArguments,
  InvalidInputError,
  LOCAL_FILE_ARGUMENTS,
  type Problem,
  valueOrThrow,
} from "@salt/core";
import { MAX_HOSTS_AT_ONCE, openSource, type SecretValue, type VersionContent } from "@salt/runner";
import * as z from "zod";
import { id, tag } from "../fields.ts";
import type { TeamContext } from "../trpc.ts";
import { mapping, namesOf, type SecretName, secretsInput, shallow, withKeptValues } from "./values.ts";

const scopedLayer = z
  .strictObject({
    source: z.string().max(100),
    mount: z.string().max(4096).default(""),
    hostIds: z.array(id).max(MAX_HOSTS_AT_ONCE).default([]),
    tags: z.array(tag).max(100).default([]),
  })
  .refine(({ hostIds, tags }) => hostIds.length + tags.length > 0, "needs at least one host or tag");

/** `checkArguments` checks the arguments themselves, so that every problem is reported at once. */
export const argumentsInput = shallow as z.ZodType<Record<string, unknown>, ArgumentsInput | Record<string, unknown>>;

export const contentInput = z.strictObject({
  arguments: argumentsInput,
  pillar: mapping.default({}),
  secrets: secretsInput.default([]),
  scopedPillar: z.array(scopedLayer).max(100).default([]),
});

export type ContentView = Omit<VersionContent, "secrets"> & { secrets: SecretName[] };

export function viewOf(content: VersionContent): ContentView {
  return { ...content, secrets: namesOf(content.secrets) };
}

/** Every place that names a bundle. */
export function sourcesOf(
  args: Arguments,
  scopedPillar: VersionContent["scopedPillar"] = [],
): { argument: string; source: string }[] {
  const { local_state_tree, local_pillar_roots, files } = args;
  return Object.entries({ local_state_tree, local_pillar_roots, files, scopedPillar }).flatMap(([argument, list]) =>
    list.flatMap(({ source }) => (source === undefined ? [] : { argument, source })),
  );
}

export function checkConsoleArguments(given: Record<string, unknown>): Arguments {
  const checked = checkArguments(given);
  const problems = [
    ...LOCAL_FILE_ARGUMENTS.filter((argument) => given[argument]).map((argument) => ({
      argument,
      message: `names a file on the console's machine, which it never reads. Use ${argument.replace(/_file$/, "")}`,
    })),
    ...(checked.ok ? [] : checked.problems),
  ];
  if (problems.length > 0) throw new InvalidInputError(problems);
  return valueOrThrow(checked);
}

export async function checkContent(
  ctx: TeamContext,
  given: z.output<typeof contentInput>,
  storedSecrets: readonly SecretValue[],
): Promise<VersionContent> {
  const args = checkConsoleArguments(given.arguments);
  const problems: Problem[] = [];
  const scopedPillar = given.scopedPillar.map(({ hostIds, tags, ...layer }) => {
    const { data, error } = argumentsSchema.shape.local_pillar_roots.safeParse([layer]);
    problems.push(...(error?.issues ?? []).map(({ message }) => ({ argument: "scopedPillar", message })));
    return { ...layer, ...data?.[0], hostIds, tags };
  });
  for (const { argument, source } of sourcesOf(args, scopedPillar)) {
    try {
      const { isFile } = await openSource(ctx, ctx.teamId, source);
      if (isFile && argument !== "files") problems.push({ argument, message: "must name a whole bundle" });
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      problems.push({ argument, message: error.message });
    }
  }
  if (problems.length > 0) throw new InvalidInputError(problems);
  // The rules on a minion config's roots must hold for the hosts that get only a limited layer, too.
  checkConsoleArguments({
    ...args,
    local_pillar_roots: [...scopedPillar.map(({ source }) => source), ...args.local_pillar_roots],
  });
  return { arguments: args, pillar: given.pillar, secrets: withKeptValues(given.secrets, storedSecrets), scopedPillar };
}
