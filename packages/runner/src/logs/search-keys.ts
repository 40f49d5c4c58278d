// What the trigram index of the logs is built on. PostgreSQL takes about as long to index a word that it has
// seen as a new one, and it knows nothing of the order of words. So it gets each word once, and a short code for
// each gap between two words, without which a phrase of common words would lead to every log there is.

/** How many characters on each side of a gap go into its code. */
const REACH = 3;
/** A code is one trigram of letters and digits. */
const CODES = 36 ** 3;

function codeOfGap(text: string, start: number, end: number): number {
  let code = 0;
  for (let step = 0; step < REACH; step++) {
    code = Math.imul(code ^ text.charCodeAt(start - REACH + step), 0x9e3779b1);
    code = Math.imul(code ^ text.charCodeAt(end + step), 0x85ebca6b);
  }
  return (code >>> 8) % CODES;
}

/** Each key of a text lies within a key of any text that holds it. */
export function searchKeysOf(folded: string): string[] {
  const words = new Set<string>();
  const codes = new Set<number>();
  let gapStart = 0;
  for (const { 0: word, index } of folded.matchAll(/\S+/g)) {
    words.add(word);
    if (gapStart >= REACH && index + REACH <= folded.length) codes.add(codeOfGap(folded, gapStart, index));
    gapStart = index + word.length;
  }
  return [...words, ...Array.from(codes, (code) => code.toString(36).padStart(3, "0"))];
}
