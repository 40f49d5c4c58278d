import { SALT_YAML } from "@salt/core/model";
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Document, visit } from "yaml";

export interface SlsProblem {
  line: number;
  message: string;
}

const JINJA = /\{[{%#]/;
const PLAIN_RENDERERS = /^#!\s*((jinja|yaml|gpg)\s*\|?\s*)+$/;

interface Parsed {
  document: Document.Parsed;
  lineAt: (offset: number) => number;
}

/** Only what Salt gives to its YAML parser as it is. What Jinja will make of a file can't be known before a run. */
function parsePlain(text: string): Parsed | undefined {
  const [first = ""] = text.split("\n", 1);
  if (JINJA.test(text) || (first.startsWith("#!") && (first.length > 60 || !PLAIN_RENDERERS.test(first))))
    return undefined;
  const lines = new LineCounter();
  const document = parseDocument(text, { ...SALT_YAML, lineCounter: lines, prettyErrors: false, uniqueKeys: false });
  return { document, lineAt: (offset) => lines.linePos(offset).line };
}

/** Salt's parser takes these, although the YAML standard does not. */
function isTolerated({ code, message }: { code: string; message: string }): boolean {
  return (
    /must be sufficiently indented|Missing closing ["']quote|Comments must be separated/.test(message) ||
    ["TAG_RESOLVE_FAILED", "RESOURCE_EXHAUSTION"].includes(code)
  );
}

/** The parser can place an error in the space that leads up to it. */
function nextWord(text: string, offset: number): number {
  return offset + Math.max(0, text.slice(offset).search(/\S/));
}

/** The YAML errors in an SLS file. A file with Jinja or another renderer has none that can be told. */
export function checkSls(text: string): SlsProblem[] {
  const parsed = parsePlain(text);
  if (!parsed) return [];
  const { document, lineAt } = parsed;
  // Errors after the first are mostly its echoes.
  const [error] = document.errors;
  if (error) return isTolerated(error) ? [] : [{ line: lineAt(nextWord(text, error.pos[0])), message: error.message }];
  const problems: SlsProblem[] = [];
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key) || key.source === "<<") continue;
        if (seen.has(key.value))
          problems.push({ line: lineAt(key.range?.[0] ?? 0), message: `${key.source} appears twice in one mapping` });
        seen.add(key.value);
      }
    },
  });
  return problems;
}

/** The SLS names that a top file gives to `base`, less globs and those that it allows to be missing. */
export function topEntries(text: string): { sls: string; line: number }[] {
  // Lines that are only a Jinja statement are dropped, so an entry under an `if` is still looked for.
  const withoutStatements = text.replaceAll(/^[ \t]*\{%-?\s*(if|elif|else|endif|for|endfor)\b[^\n]*%\}[ \t\r]*$/gm, "");
  const parsed = parsePlain(withoutStatements.replaceAll(/\{\{[^\n{}]*\}\}/g, "_*"));
  const base = parsed?.document.errors.length === 0 ? parsed.document.get("base") : undefined;
  if (!parsed || !isMap(base)) return [];
  return base.items.flatMap(({ value: entries }) => {
    if (!isSeq(entries) || entries.items.some((item) => isMap(item) && item.get("ignore_missing"))) return [];
    return entries.items.flatMap((item) =>
      isScalar(item) && typeof item.value === "string" && !/[*?[:]/.test(item.value)
        ? { sls: item.value, line: parsed.lineAt(item.range?.[0] ?? 0) }
        : [],
    );
  });
}
