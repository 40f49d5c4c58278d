import { createPatch, OMIT_HEADERS } from "diff";
import { type ReactNode, useMemo } from "react";
import { FirstOf } from "./first-of.tsx";
import type { Tone } from "./tone.tsx";
import classes from "./ui.module.css";

const LINES_AT_A_TIME = 400;
const DIFF_TIMEOUT_MS = 1000;
const TONES: Record<string, Tone> = { "+": "good", "-": "bad", "@": "info", "\\": "quiet" };

/** A unified diff, coloured. */
export function Patch({ patch }: { patch: string }): ReactNode {
  const lines = useMemo(
    () =>
      patch
        .replace(/^--- .*\n\+\+\+ .*\n/, "")
        .replace(/\n$/, "")
        .split("\n"),
    [patch],
  );
  return (
    <FirstOf items={lines} noun="line" count={LINES_AT_A_TIME}>
      {(shown) => (
        <pre className={classes.diff}>
          {shown.map((line, index) => (
            <span key={index} data-tone={TONES[line.charAt(0)]}>
              {line || " "}
            </span>
          ))}
        </pre>
      )}
    </FirstOf>
  );
}

function wholeReplacement(before: string, after: string): string {
  return `${before.replaceAll(/^/gm, "-")}\n${after.replaceAll(/^/gm, "+")}`;
}

export function TextDiff({ before, after }: { before: string; after: string }): ReactNode {
  const patch = useMemo(
    () =>
      createPatch("", before, after, undefined, undefined, {
        context: 3,
        headerOptions: OMIT_HEADERS,
        timeout: DIFF_TIMEOUT_MS,
      }) ?? wholeReplacement(before, after),
    [before, after],
  );
  return <Patch patch={patch} />;
}
