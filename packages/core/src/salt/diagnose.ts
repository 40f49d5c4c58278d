import type { BundleManifest } from "../bundles/bundle.ts";
import { findSlsFile } from "../bundles/layout.ts";
import { isObject } from "../json.ts";
import type { Failure, HostFacts, StateResult } from "../run/events.ts";
import { textOf } from "./state-result.ts";

const LISTED_FAILURES = 10;
/** Where the enclosing block began, which a YAML error gives before the fault itself. */
const YAML_CONTEXT = /while [a-z ]+\n +in ".*", line \d+, column \d+.*\n/;
const MOVED_TO_EXTENSIONS = 3008;

export interface SaltAnswer {
  /** The messages that Salt gave in place of states. */
  errors?: string[];
  /** The causes that Salt leaves out of a pillar error. */
  pillarErrors: string[];
  matchedNothing: boolean;
  states: readonly StateResult[];
  facts?: HostFacts;
}

type Trees = Partial<Record<"states" | "pillar", BundleManifest>>;

function firstLine(text: string): string {
  return (text.trim().split("\n", 1)[0] ?? "").slice(0, 500);
}

function renderFailure(tree: "states" | "pillar", errors: readonly string[], trees: Trees): Failure {
  const code = tree === "states" ? "render" : "pillar";
  const detail = errors.join("\n");
  const [error = "Salt gave no reason"] = errors;
  const sls = /SLS ['"]?(?:[\w-]+:)?([^\s'"]+)/.exec(error)?.[1];
  const cause = firstLine(
    error.replace(/^Rendering SLS '[^']*' failed(, render error)?:/, "").replace(YAML_CONTEXT, ""),
  );
  if (!sls) return { code, message: cause, detail };

  const manifest = trees[tree];
  // An error in an imported template gives that file's place in Salt's cache, and its line.
  const imported = /^\/.*\((\d+)\):$/m.exec(error);
  const importedFile =
    imported && manifest?.files.filter(({ path }) => imported[0].endsWith(`/${path}(${imported[1]}):`));
  const path =
    importedFile?.toSorted((a, b) => b.path.length - a.path.length)[0]?.path ??
    (manifest && findSlsFile(manifest, sls));
  const line = Number(imported?.[1] ?? /\bline (\d+)/.exec(error.replace(YAML_CONTEXT, ""))?.[1]) || undefined;
  const place = `${tree === "pillar" ? "Pillar " : ""}${path ?? sls}${line ? `, line ${line}` : ""}`;
  return {
    code,
    message: path ? `${place}: ${cause.replace(/; line \d+( after Jinja)?$/, "")}` : cause,
    detail,
    source: { tree, sls, path, line },
  };
}

/** A command's comment only says that it ran. Why it failed is in its exit code and its last words. */
function causeOf({ comment, changes }: StateResult): string {
  if (!isObject(changes) || typeof changes.retcode !== "number" || !/^Command "[^]*" run$/.test(comment.trim()))
    return comment.trim();
  const lastLine = textOf(changes.stderr || changes.stdout)
    .trim()
    .split("\n")
    .at(-1);
  return `exit code ${changes.retcode}${lastLine ? `: ${lastLine}` : ""}`;
}

function stateFailure(failed: readonly StateResult[], { states, facts }: SaltAnswer): Failure | undefined {
  const [first] = failed;
  if (!first) return undefined;
  const cause = causeOf(first);
  const headline = firstLine(cause);
  const isToldInFull = failed.length === 1 && headline === cause;
  const describe = (state: StateResult): string[] => {
    const skipped = states.filter(({ causedBy }) => causedBy.includes(state.key)).map(({ id }) => id);
    const more = skipped.length > LISTED_FAILURES ? ` and ${skipped.length - LISTED_FAILURES} more` : "";
    return [
      `${state.id} (${state.function} in ${state.sls})${isToldInFull ? "" : `: ${causeOf(state).slice(0, 2000)}`}`,
      ...(skipped.length > 0
        ? [`  Skipped because of it: ${skipped.slice(0, LISTED_FAILURES).join(", ")}${more}`]
        : []),
    ];
  };
  const isMissing = /was not found in SLS|is not available/.test(first.comment);
  const mayHaveMoved = isMissing && Number.parseInt(facts?.saltVersion ?? "") >= MOVED_TO_EXTENSIONS;
  return {
    code: "states",
    message: `${first.id} failed: ${headline}${failed.length > 1 ? ` (and ${failed.length - 1} more failed)` : ""}`,
    detail: failed.slice(0, LISTED_FAILURES).flatMap(describe).join("\n"),
    hint: mayHaveMoved
      ? "Salt 3008 moved many modules into extensions, which is a likely cause. Install the saltext package that has it, or check the spelling."
      : undefined,
  };
}

/** What went wrong by Salt's own account, if anything did. */
export function diagnose(answer: SaltAnswer, trees: Trees): Failure | undefined {
  const { errors, states } = answer;
  if (errors?.[0]?.startsWith("Pillar failed to render")) {
    return renderFailure("pillar", answer.pillarErrors.length > 0 ? answer.pillarErrors : errors.slice(1), trees);
  }
  if (errors) return renderFailure("states", errors, trees);
  if (answer.matchedNothing) {
    return {
      code: "no_states",
      message: `Nothing in top.sls matches the minion id ${answer.facts?.minionId}`,
      hint: "Add a target for this id to top.sls, or set minion_id or custom_state.",
    };
  }
  if (states.length === 0) {
    return {
      code: "no_states",
      message: "No states were rendered",
      hint: "The SLS files are empty, or their Jinja leaves nothing for this host.",
    };
  }
  const failed = states.filter(({ outcome }) => outcome === "failed");
  return stateFailure(failed.length > 0 ? failed : states.filter(({ outcome }) => outcome === "skipped"), answer);
}
