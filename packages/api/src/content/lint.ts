import { setImmediate as yieldToOthers } from "node:timers/promises";
import { type Arguments, type Bundle, parseMapping } from "@salt/core";
import { LRUCache } from "lru-cache";
import { checkSls, type SlsProblem, topEntries } from "./check-sls.ts";
import { filesByPath, textOf } from "./file-text.ts";

export interface LintProblem extends SlsProblem {
  tree: "states" | "pillar";
  path: string;
}

const MAX_PROBLEMS = 200;
const MAX_CHECKED_BYTES = 512 * 1024;
const FILES_AT_ONCE = 8;

/** By the file's hash, so that after an edit only that file is read again. */
const verdicts = new LRUCache<string, SlsProblem[]>({ max: 100_000 });

/** With any of these, Salt can find an SLS file somewhere else than at the tree's root. */
const OTHER_ROOTS = {
  states: ["file_roots", "fileserver_backend", "gitfs_remotes"],
  pillar: ["pillar_roots", "ext_pillar"],
};

export async function lintTree(tree: LintProblem["tree"], bundle: Bundle, args: Arguments): Promise<LintProblem[]> {
  const config = parseMapping(args.minion_config ?? "");
  if ("renderer" in config) return [];
  const problems: LintProblem[] = [];
  const files = bundle.files.filter(({ path, size }) => path.endsWith(".sls") && size <= MAX_CHECKED_BYTES);
  for (let start = 0; start < files.length && problems.length < MAX_PROBLEMS; start += FILES_AT_ONCE) {
    const checks = files.slice(start, start + FILES_AT_ONCE).map(async (file) => {
      const found = verdicts.get(file.sha256) ?? checkSls((await textOf(bundle, file)) ?? "");
      verdicts.set(file.sha256, found);
      return found.map((problem) => ({ tree, path: file.path, ...problem }));
    });
    problems.push(...(await Promise.all(checks)).flat());
    await yieldToOthers();
  }
  const top = files.find(({ path }) => path === "top.sls");
  if (top && !OTHER_ROOTS[tree].some((setting) => setting in config)) {
    const known = filesByPath(bundle);
    for (const { sls, line } of topEntries((await textOf(bundle, top)) ?? "")) {
      const stem = sls.replaceAll(".", "/");
      if (known.has(`${stem}.sls`) || known.has(`${stem}/init.sls`)) continue;
      problems.push({ tree, path: top.path, line, message: `${sls} has no file. Add ${stem}.sls or ${stem}/init.sls` });
    }
  }
  return problems.slice(0, MAX_PROBLEMS);
}
