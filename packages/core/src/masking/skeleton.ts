// A text's skeleton is its ASCII letters and digits. Quoting, escaping, colouring, indenting and wrapping a secret
// all leave its skeleton as it was, so one search finds it in any of those forms.

const DECORATION = String.raw`\x1b\[[\d;:]*m|\\+(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[abefnrtv])`;
const NOT_SKELETON = new RegExp(String.raw`${DECORATION}|[^A-Za-z\d\x1b\\]+|[\x1b\\]+?(?=[^\\]|$)`, "g");

export function skeletonOf(text: string): string {
  return text.replaceAll(NOT_SKELETON, "");
}

/** Where in the text each character of its skeleton stands. */
export function skeletonPositions(text: string): Uint32Array {
  const positions = new Uint32Array(text.length);
  let count = 0;
  let at = 0;
  for (const { index, 0: dropped } of text.matchAll(NOT_SKELETON)) {
    while (at < index) positions[count++] = at++;
    at += dropped.length;
  }
  while (at < text.length) positions[count++] = at++;
  return positions.subarray(0, count);
}
