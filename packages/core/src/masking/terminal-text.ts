const COLOUR = String.raw`\x1b\[[\d;:]{0,60}m`;
const UNSAFE = new RegExp(
  [
    `(${COLOUR})`,
    String.raw`\x1b\[[0-?]*[ -/]*[@-~]`,
    String.raw`\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?`,
    String.raw`\x1b[ -/]*[0-~]`,
    String.raw`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]`,
  ].join("|"),
  "g",
);

/** Leaves colour, tabs and line ends, and removes all else that a terminal would obey. */
export function keepOnlyColour(text: string): string {
  return text.replaceAll(/\r+\n?/g, "\n").replaceAll(UNSAFE, "$1");
}

export function withoutColour(text: string): string {
  return text.replaceAll(new RegExp(COLOUR, "g"), "");
}
