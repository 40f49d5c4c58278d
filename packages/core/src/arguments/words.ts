import { split } from "shlex";
import { InvalidInputError, messageOf } from "../errors.ts";

/** Splits as a shell would, and refuses what a shell would have evaluated, since we would pass it on as text. */
export function splitWords(line: string): string[] {
  const joined = line.replaceAll(/\\\r?\n|(\\.|'[^']*')/gs, "$1");
  const expandable = joined.replaceAll(/\\.|'[^']*'|"((?:\\.|[^"\\])*)"/gs, (_, doubleQuoted?: string) =>
    (doubleQuoted ?? "").replaceAll(/\\.|[;|&<>]/gs, "_"),
  );
  const syntax = /\$\([^)]*\)?|\$\{[^}]*\}?|\$[A-Za-z_]\w*|`[^`]*`?|[;|&<>]+/.exec(expandable);
  if (syntax) {
    throw new InvalidInputError(
      `${syntax[0]} would not be evaluated, because these words never pass through a shell. ` +
        "Write the value itself, or put it in single quotes to pass it as text",
    );
  }
  try {
    return split(joined);
  } catch (error) {
    throw new InvalidInputError(`has an unclosed quote or escape (${messageOf(error)})`, { cause: error });
  }
}

/** Quotes one word for a POSIX shell. */
export function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function quoteAll(words: readonly string[]): string {
  return words.map(quote).join(" ");
}
